import type { Change } from "../changes/change";
import { describeCondition } from "../changes/conditions";
import { DAMAGE_TYPES } from "../values/damage-types";
import { duration, UNTILS } from "../values/durations";
import { choice, flag, integer, listOf, objectOf, optional, plainText, wordOf, type Values } from "../values/fields";
import { notOneOf } from "../values/read";
import { figure, reason, remark, sum } from "../values/reasons";
import { tagsOfCondition } from "../values/tags";
import { text, word } from "../values/text";
import type { PreparedCreature } from "../world/prepared-creature";
import type { Row } from "./outcome";
import type { Resolver } from "./resolver";
import type { TestResult } from "./test";

/** What a save is against: the creature that forces it, and the effects of failing. */
export const SAVE_EFFECT_FIELDS = {
  source: optional(plainText()),
  condition: optional(wordOf("condition")),
  duration: optional(duration),
  until: optional(choice(UNTILS)),
  parts: listOf(objectOf({ amount: integer(0), type: optional(choice(DAMAGE_TYPES)) }), 20),
  /** A successful save takes half damage instead of none. */
  half: flag(),
};
export type SaveEffects = Values<typeof SAVE_EFFECT_FIELDS>;

export const sourceOf = ({ world }: Resolver, { source }: SaveEffects): PreparedCreature | undefined =>
  source === undefined ? undefined : world.creature(source, "source");

/** The save's tags, plus those of its damage types and its condition, whether or not the user ticked them. */
export const tagsOfSave = ({ tags, parts, condition }: SaveEffects & { tags: string[] }): string[] => [
  ...new Set([
    ...tags,
    ...parts.flatMap(({ type }) => type ?? []),
    ...(condition === undefined ? [] : tagsOfCondition(condition)),
  ]),
];

/** Adds the damage and the condition to a save's row. An automatic success takes no damage, not even half. */
export function withSaveEffects(
  resolver: Resolver,
  { row, success }: TestResult,
  effects: SaveEffects,
  tags: string[],
): Row {
  const { world, who } = resolver;
  const { condition: id, parts, source } = effects;
  if (id !== undefined && !world.condition(id)) throw notOneOf("condition", id, world.vocabulary("condition"));
  // With no target number, nothing happens until the GM rules on success.
  if (success === null) return row;
  const result = { ...row, figures: [...row.figures], remarks: [...row.remarks] };
  const changes: Change[] = [];
  if (parts.length && (!success || (effects.half && row.dice.length))) {
    changes.push({ kind: "damage", to: who.id, parts, tags, halved: success, from: source });
    const total = sum(parts.map(({ amount, type }) => reason(word(type ?? "untyped"), amount, "table")));
    result.figures.push(figure("damage", total, { lead: true }));
  }
  if (id !== undefined && !success) {
    changes.push({
      kind: "condition",
      to: who.id,
      id,
      active: true,
      duration: effects.duration,
      until: effects.until,
      tags,
      cause: source,
    });
    result.remarks.push(
      remark(
        text("reason.inflicts", {
          condition: describeCondition(world, { id, duration: effects.duration, until: effects.until }),
        }),
        { origin: "table", item: id },
      ),
    );
  }
  return { ...result, changes };
}
