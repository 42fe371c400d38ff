import type { Being } from "./being";
import type { Change } from "./changes/change";
import { describeCondition } from "./commands/condition";
import { DAMAGE_TYPES } from "./damage-types";
import { duration } from "./durations";
import { choice, flag, integer, listOf, objectOf, optional, plainText, wordOf, type Values } from "./fields";
import { figure, type Row } from "./outcome";
import { notOneOf } from "./read";
import { reason, remark, sum } from "./reasons";
import type { Resolver } from "./resolver";
import type { Tested } from "./rolls/test";
import { text, word } from "./text";
import type { Situation } from "./traits/active-rule";

/** What a save is against: who forces it, and what failing it brings. */
export const STAKES_FIELDS = {
  source: optional(plainText()),
  condition: optional(wordOf("condition")),
  duration: optional(duration),
  parts: listOf(objectOf({ amount: integer(0), type: optional(choice(DAMAGE_TYPES)) }), 20),
  /** A success takes half of the damage, and not none. */
  half: flag(),
};
export type Stakes = Values<typeof STAKES_FIELDS>;

export const sourceOf = ({ world }: Resolver, { source }: Stakes): Being | undefined =>
  source === undefined ? undefined : world.being(source, "source");

const tagsOfCondition = (id: string): string[] => (id === "poisoned" ? ["poison", id] : [id]);

/** A save is against whatever is at stake, whether or not anybody ticked that. */
export const tagsOfStakes = ({ parts, condition }: Stakes): string[] => [
  ...parts.flatMap(({ type }) => type ?? []),
  ...(condition === undefined ? [] : tagsOfCondition(condition)),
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
    changes.push({ kind: "condition", to: who.id, id, active: true, duration: stakes.duration, tags, cause: source });
    result.remarks.push(
      remark(
        text("reason.inflicts", { condition: describeCondition(world, { id, duration: stakes.duration }) }),
        "table",
      ),
    );
  }
  return { ...result, changes };
}

/** What an attack's riders bring on a hit: a save to offer, or a condition at once. */
export function ridersOf(
  resolver: Resolver,
  attacker: Being,
  target: Being,
  situation: Situation,
): Pick<Row, "dice" | "offers" | "changes" | "remarks"> {
  const effects: ReturnType<typeof ridersOf> = { dice: [], offers: [], changes: [], remarks: [] };
  for (const source of attacker.rules("rider", situation)) {
    const { condition: id, save, unit } = source.rule;
    const role = `duration.${attacker.everyRule("rider").indexOf(source)}`;
    const rolled =
      source.rule.duration === undefined
        ? undefined
        : resolver.rollFormula(source.rule.duration, attacker.id, role, source.variables);
    const lasting = rolled && { amount: Math.max(0, rolled.total), unit };
    const tags = [
      ...new Set([
        ...source.rule.tags,
        ...tagsOfCondition(id),
        ...["magic", "spell"].filter((tag) => situation.tags.has(tag)),
      ]),
    ];
    const condition = describeCondition(resolver.world, { id, duration: lasting });
    effects.dice.push(...(rolled?.dice ?? []));
    effects.remarks.push(remark(text("reason.rider", { source: source.item.name, condition }), source.provenance()));
    if (save === undefined) {
      effects.changes.push({
        kind: "condition",
        to: target.id,
        id,
        active: true,
        duration: lasting,
        tags,
        cause: attacker.id,
      });
      continue;
    }
    const stakes = { source: attacker.id, condition: id, ...(lasting && { duration: lasting }) };
    effects.offers.push({
      label: text("offer.save", { save: word(save), condition }),
      command: { do: "save", who: target.id, stat: save, target: source.amount(source.rule.target), tags, ...stakes },
    });
  }
  return effects;
}
