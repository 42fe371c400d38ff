import type { PreparedCreature } from "../../../core/world/prepared-creature";
import {
  choice,
  identifier,
  initially,
  integer,
  listOf,
  optional,
  tagList,
  type Values,
} from "../../../core/values/fields";
import { validFields, type Item } from "../../../core/world/item";
import { text, word, type Text } from "../../../core/values/text";
import { STATS } from "../scores";

export const SKILL_FIELDS = {
  /** In Karma, or in cultural points for a new character. */
  price: initially(100, integer(0, 100_000)),
  /** The slugs of the prerequisite skills or traits. Any one of them is enough. */
  needs: listOf(identifier(), 20),
  /** The stat that the skill's button on the sheet rolls. */
  stat: optional(choice(STATS)),
  tags: tagList(),
};

/** Undefined for a skill with an invalid field. The skill's own sheet shows the error. */
export const skillFieldsOf = (skill: Item): Values<typeof SKILL_FIELDS> | undefined => validFields(SKILL_FIELDS, skill);

/** Whether the creature has the skill itself, or a trait that grants it. */
export const hasSkill = (creature: PreparedCreature, slug: string): boolean =>
  creature.is(slug) || creature.rules("skill").some(({ rule }) => rule.skill === slug);

/** A message naming the prerequisites, if the creature has none of them. */
export function unmetPrerequisite(creature: PreparedCreature, skill: Item): Text | undefined {
  const needs = skillFieldsOf(skill)?.needs ?? [];
  if (!needs.length || needs.some((slug) => hasSkill(creature, slug))) return undefined;
  const names = needs.map((slug) => creature.world.entry("skill", slug)?.name ?? word(slug));
  return text(`karma.needs.${needs.length > 1 ? "any" : "one"}`, { skill: skill.name, needs: names });
}
