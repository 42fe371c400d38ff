import type { RollBasis } from "../../core/rolls/d20";
import type { Subsystem } from "../../core/subsystems/define-game";
import { choice, initially, integer, optional, tagList } from "../../core/values/fields";
import { notOneOf, pickFields } from "../../core/values/read";
import { reason } from "../../core/values/reasons";
import { text } from "../../core/values/text";
import { SIX_STATS } from "../../core/world/d20-family";
import { validFields, type Item } from "../../core/world/item";
import type { PreparedCreature } from "../../core/world/prepared-creature";
import { statReason } from "./attributes";
import { RULINGS } from "./rulings";

/** What the other side of a contest can roll. */
export const OPPOSITIONS = [...SIX_STATS, "awareness", "grapple"] as const;

export const SKILL_FIELDS = {
  stat: initially("intelligence", choice(SIX_STATS)),
  ranks: initially(0, integer(0, 1000)),
  opposedBy: optional(choice(OPPOSITIONS)),
  tags: tagList(),
};

/** The creature's own skills, plus each compendium skill that it lacks, which has no ranks. */
export function skillsOf(creature: PreparedCreature): Item[] {
  const own = creature.itemsOf("skill");
  const lacks = (entry: Item): boolean => entry.type === "skill" && !own.some(({ slug }) => slug === entry.slug);
  return [...own, ...creature.world.config.entries.filter(lacks)];
}

export function requireSkill(creature: PreparedCreature, id: string, path: string, others: string[] = []): Item {
  const all = skillsOf(creature);
  const skill = all.find((one) => one.id === id || one.slug === id);
  if (!skill) throw notOneOf(path, id, [...others, ...all.map(({ slug }) => slug)]);
  return skill;
}

export const ranksCounter = ({ slug }: Item): string => `ranks:${slug}`;

/** The ranks typed on the item, plus those bought in play. */
export const ranksIn = (creature: PreparedCreature, skill: Item): number =>
  (validFields(SKILL_FIELDS, skill)?.ranks ?? 0) + creature.counter(ranksCounter(skill));

export function skillBasis(creature: PreparedCreature, skill: Item): RollBasis {
  const { world } = creature;
  const { stat, opposedBy, tags } = pickFields(SKILL_FIELDS, skill.fields, skill.slug);
  const from = world.from(RULINGS.skillCheck);
  const ranks = ranksIn(creature, skill);
  const grant = creature.rules("skill").find(({ rule }) => rule.skill === skill.slug);
  const granted = Math.max(0, world.ruling(RULINGS.grantedRanks) - ranks);
  return {
    label: skill.name,
    tags: [skill.slug, stat, ...tags, ...(ranks && tags.includes("climb") ? ["trained-climber"] : [])],
    reasons: [
      statReason(creature, stat, from),
      reason(text("defined.field.ranks"), ranks, from),
      ...(grant ? [reason(grant.item.name, granted, world.from(RULINGS.grantedRanks))] : []),
    ],
    opposedBy: opposedBy ?? (world.entry("skill", skill.slug) ? skill.slug : stat),
  };
}

export const skills: Subsystem = {
  itemTypes: { skill: { fields: SKILL_FIELDS, tab: "skills" } },
};
