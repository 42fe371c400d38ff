import type { Being } from "../../core/being";
import { SIX_STATS } from "../../core/d20-family";
import { choice, initially, integer, optional, tagList } from "../../core/fields";
import type { Item } from "../../core/item";
import type { Part } from "../../core/parts";
import { pickFields } from "../../core/read";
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

export function skillBasis(being: Being, skill: Item): Basis {
  const { stat, ranks, opposedBy, tags } = pickFields(SKILL_FIELDS, skill.fields, skill.slug);
  const from = being.world.from(RULINGS.skillCheck);
  return {
    label: skill.name,
    tags: [skill.slug, stat, ...tags],
    reasons: [statReason(being, stat, from), reason(text("defined.field.ranks"), ranks, from)],
    opposedBy: opposedBy ?? (being.world.entry("skill", skill.slug) ? skill.slug : stat),
  };
}

export const skills: Part = {
  itemTypes: { skill: { fields: SKILL_FIELDS, tab: "skills" } },
};
