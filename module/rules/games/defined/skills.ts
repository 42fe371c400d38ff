import type { Being } from "../../core/being";
import { SIX_STATS } from "../../core/d20-family";
import { choice, initially, integer, optional, tagList } from "../../core/fields";
import { soundFields, type Item } from "../../core/item";
import type { Part } from "../../core/parts";
import { notOneOf, pickFields } from "../../core/read";
import { reason } from "../../core/reasons";
import type { Basis } from "../../core/rolls/d20";
import { text } from "../../core/text";
import { statReason } from "./attributes";
import { RULINGS } from "./rulings";

export const OPPOSITIONS = [...SIX_STATS, "awareness", "grapple"] as const;

export const SKILL_FIELDS = {
  stat: initially("intelligence", choice(SIX_STATS)),
  ranks: initially(0, integer(0, 1000)),
  opposedBy: optional(choice(OPPOSITIONS)),
  tags: tagList(),
};

/** Its own skills, and with no ranks each shipped one that it lacks. */
export function skillsOf(being: Being): Item[] {
  const own = being.itemsOf("skill");
  const lacks = (entry: Item): boolean => entry.type === "skill" && !own.some(({ slug }) => slug === entry.slug);
  return [...own, ...being.world.table.entries.filter(lacks)];
}

export function requireSkill(being: Being, id: string, path: string, others: string[] = []): Item {
  const all = skillsOf(being);
  const skill = all.find((one) => one.id === id || one.slug === id);
  if (!skill) throw notOneOf(path, id, [...others, ...all.map(({ slug }) => slug)]);
  return skill;
}

export const ranksCounter = ({ slug }: Item): string => `ranks:${slug}`;

/** Those typed on the item, and those bought in play. */
export const ranksIn = (being: Being, skill: Item): number =>
  (soundFields(SKILL_FIELDS, skill)?.ranks ?? 0) + being.counter(ranksCounter(skill));

export function skillBasis(being: Being, skill: Item): Basis {
  const { world } = being;
  const { stat, opposedBy, tags } = pickFields(SKILL_FIELDS, skill.fields, skill.slug);
  const from = world.from(RULINGS.skillCheck);
  const ranks = ranksIn(being, skill);
  const grant = being.rules("skill").find(({ rule }) => rule.skill === skill.slug);
  const granted = Math.max(0, world.ruling(RULINGS.grantedRanks) - ranks);
  return {
    label: skill.name,
    tags: [skill.slug, stat, ...tags, ...(ranks && tags.includes("climb") ? ["trained-climber"] : [])],
    reasons: [
      statReason(being, stat, from),
      reason(text("defined.field.ranks"), ranks, from),
      ...(grant ? [reason(grant.item.name, granted, world.from(RULINGS.grantedRanks))] : []),
    ],
    opposedBy: opposedBy ?? (world.entry("skill", skill.slug) ? skill.slug : stat),
  };
}

export const skills: Part = {
  itemTypes: { skill: { fields: SKILL_FIELDS, tab: "skills" } },
};
