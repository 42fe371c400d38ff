import type { Being } from "../being";
import type { Change } from "../changes/change";
import { describeCondition } from "../commands/condition";
import { DAMAGE_TYPES } from "../damage/types";
import { duration, UNTILS } from "../durations";
import { choice, flag, integer, listOf, objectOf, optional, plainText, wordOf, type Values } from "../fields";
import { figure, type Row } from "../outcome";
import { notOneOf } from "../read";
import { reason, remark, sum } from "../reasons";
import type { Resolver } from "../resolver";
import { text, word } from "../text";
import { tagsOfCondition } from "./tags";
import type { Tested } from "./test";

/** What a save is against: who forces it, and what failing it brings. */
export const STAKES_FIELDS = {
  source: optional(plainText()),
  condition: optional(wordOf("condition")),
  duration: optional(duration),
  until: optional(choice(UNTILS)),
  parts: listOf(objectOf({ amount: integer(0), type: optional(choice(DAMAGE_TYPES)) }), 20),
  /** A success takes half of the damage, and not none. */
  half: flag(),
};
export type Stakes = Values<typeof STAKES_FIELDS>;

export const sourceOf = ({ world }: Resolver, { source }: Stakes): Being | undefined =>
  source === undefined ? undefined : world.being(source, "source");

/** A save is against whatever is at stake, whether or not anybody ticked that. */
export const tagsOfSave = ({ tags, parts, condition }: Stakes & { tags: string[] }): string[] => [
  ...new Set([
    ...tags,
    ...parts.flatMap(({ type }) => type ?? []),
    ...(condition === undefined ? [] : tagsOfCondition(condition)),
  ]),
];

/** The save's row, with what its result brings. One that needed no roll is not touched at all. */
export function withStakes(resolver: Resolver, { row, success }: Tested, stakes: Stakes, tags: string[]): Row {
  const { world, who } = resolver;
  const { condition: id, parts, source } = stakes;
  if (id !== undefined && !world.condition(id)) throw notOneOf("condition", id, world.vocabulary("condition"));
  // With no Target Mark, nothing follows until the GM rules on it.
  if (success === null) return row;
  const result = { ...row, figures: [...row.figures], remarks: [...row.remarks] };
  const changes: Change[] = [];
  if (parts.length && (!success || (stakes.half && row.dice.length))) {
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
      duration: stakes.duration,
      until: stakes.until,
      tags,
      cause: source,
    });
    result.remarks.push(
      remark(
        text("reason.inflicts", {
          condition: describeCondition(world, { id, duration: stakes.duration, until: stakes.until }),
        }),
        { origin: "table", item: id },
      ),
    );
  }
  return { ...result, changes };
}
