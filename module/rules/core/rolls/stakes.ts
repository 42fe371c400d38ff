import type { Being } from "../being";
import type { Change } from "../changes/change";
import { describeCondition } from "../commands/condition";
import { DAMAGE_TYPES } from "../damage/types";
import { duration, UNTILS } from "../durations";
import { choice, flag, integer, listOf, objectOf, optional, plainText, wordOf, type Values } from "../fields";
import type { Item } from "../item";
import { figure, type Effects, type Row } from "../outcome";
import { notOneOf } from "../read";
import { reason, remark, sum, type Reason } from "../reasons";
import type { Resolver } from "../resolver";
import { COMMON_RULINGS } from "../rulings";
import { text, word } from "../text";
import { ActiveRule, type Situation } from "../traits/active-rule";
import type { Predicate, RuleOf } from "../traits/kinds";
import { tagSet } from "./influences";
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

const tagsOfCondition = (id: string): string[] => (id === "poisoned" ? ["poison", id] : [id]);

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

/** The save that the target's own rules allow against what would allow none. */
function allowedSave(target: Being, situation: Situation): { save?: string; remarks: Reason[] } {
  const allowing = target.rules("allowSave", situation);
  const source = allowing.find(({ rule }) => rule.save ?? rule.prefers) ?? allowing[0];
  if (!source) return { remarks: [] };
  const { world } = target;
  const remarks = [source.remark("save-allowed")];
  const named = source.rule.save ?? world.saves.find((save) => save === source.rule.prefers);
  if (named) return { save: named, remarks };
  const bonusOf = (save: string): number => world.game.saveBonus?.(target, save) ?? target.modifier(save);
  const [best] = world.saves.toSorted((a, b) => bonusOf(b) - bonusOf(a));
  const chosen = remark(text("reason.bestSave"), { ...world.from(COMMON_RULINGS.allowedSave), owner: target.id });
  return { save: best, remarks: [...remarks, chosen] };
}

/** What a rider or a power does to one target: a save to offer, or its damage and its condition at once. */
export function inflict(
  resolver: Resolver,
  source: ActiveRule<"rider"> | ActiveRule<"power">,
  target: Being,
  carried: string[],
  { parts, half }: Pick<Stakes, "parts" | "half"> = { parts: [], half: false },
): Effects {
  const { owner, rule, item } = source;
  const { condition: id, unit, until } = rule;
  if (id === undefined && !parts.length && rule.save === undefined && "healing" in rule && rule.healing !== undefined)
    return { dice: [], offers: [], changes: [], remarks: [] };
  const role = `duration.${owner.allRules.indexOf(source)}`;
  const rolled =
    id === undefined || rule.duration === undefined
      ? undefined
      : resolver.rollFormula(rule.duration, owner.id, role, source.variables);
  const lasting = rolled && { amount: Math.max(0, rolled.total), unit };
  const tags = [...new Set([...rule.tags, ...(id === undefined ? [] : tagsOfCondition(id)), ...carried])];
  const condition = id && describeCondition(resolver.world, { id, duration: lasting, until });
  const { save, remarks } =
    rule.save === undefined
      ? allowedSave(target, { tags: tagSet(tags), other: owner })
      : { save: rule.save, remarks: [] };
  const shown = {
    dice: rolled?.dice ?? [],
    remarks: [
      ...(condition ? [remark(text("reason.rider", { source: item.name, condition }), source.provenance())] : []),
      ...remarks,
    ],
  };
  if (save === undefined) {
    const changes: Change[] = parts.length ? [{ kind: "damage", to: target.id, parts, tags, from: owner.id }] : [];
    if (id)
      changes.push({
        kind: "condition",
        to: target.id,
        id,
        active: true,
        duration: lasting,
        until,
        tags,
        cause: owner.id,
      });
    return { ...shown, changes, offers: [] };
  }
  const stakes = {
    source: owner.id,
    ...(id && { condition: id }),
    ...(lasting && { duration: lasting }),
    ...(until && { until }),
    ...(parts.length > 0 && { parts, half }),
  };
  const offer = {
    label: condition ? text("offer.save", { save: word(save), condition }) : text("title.save", { stat: word(save) }),
    command: { do: "save", who: target.id, stat: save, target: source.amount(rule.target), tags, ...stakes },
  };
  return { ...shown, changes: [], offers: [offer] };
}

/** What an attack's riders bring on a hit. They are as magical as the attack. */
export function ridersOf(resolver: Resolver, attacker: Being, target: Being, situation: Situation): Effects {
  const carried = ["magic", "spell", "sorcery", "divine", "holy", "unholy"].filter((tag) => situation.tags.has(tag));
  const all = attacker.rules("rider", situation).map((source) => inflict(resolver, source, target, carried));
  return {
    dice: all.flatMap(({ dice }) => dice),
    offers: all.flatMap(({ offers }) => offers),
    changes: all.flatMap(({ changes }) => changes),
    remarks: all.flatMap(({ remarks }) => remarks),
  };
}

/** A spell does what a trait's power would, so that the same defences answer both. */
export const spellPower = (
  caster: Being,
  item: Item,
  effect: Omit<RuleOf<"power">, "kind" | "unit" | keyof Predicate>,
): ActiveRule<"power"> =>
  new ActiveRule<"power">({ kind: "power", unit: "rounds", if: [], any: [], unless: [], ...effect }, item, caster);
