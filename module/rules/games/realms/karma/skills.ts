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
  /** The slugs of skills or traits, of which any one will do. */
  needs: listOf(identifier(), 20),
  /** The check that its button on the sheet rolls. */
  stat: optional(choice(STATS)),
  tags: tagList(),
};

/** Nothing for a skill with a bad field, which its own sheet names. */
export const termsOf = (skill: Item): Values<typeof SKILL_FIELDS> | undefined => validFields(SKILL_FIELDS, skill);

/** By training, or by a trait that counts as it. */
export const hasSkill = (creature: PreparedCreature, slug: string): boolean =>
  creature.is(slug) || creature.rules("skill").some(({ rule }) => rule.skill === slug);

/** What the creature lacks to learn the skill, in words. */
export function unmetNeed(creature: PreparedCreature, skill: Item): Text | undefined {
  const needs = termsOf(skill)?.needs ?? [];
  if (!needs.length || needs.some((slug) => hasSkill(creature, slug))) return undefined;
  const names = needs.map((slug) => creature.world.entry("skill", slug)?.name ?? word(slug));
  return text(`karma.needs.${needs.length > 1 ? "any" : "one"}`, { skill: skill.name, needs: names });
}
