import { Refusal } from "../values/errors";
import { optional, plainText } from "../values/fields";
import { remark } from "../values/reasons";
import { text } from "../values/text";
import { usesCounter, type PreparedCreature } from "../world/prepared-creature";
import type { ActiveRule, Situation } from "../world/traits/active-rule";
import type { AlterationCommand, AlterationSpec } from "./alteration";
import type { Die } from "./dice";
import { rulesAffectingRoll } from "./modifiers";
import type { Offer } from "./outcome";

const FIELDS = { with: optional(plainText()) };

/**
 * Counts the rerolls already on `dice`, because a roll is resolved again from the creatures as they were before paying.
 */
function hasUseLeft({ owner, item }: ActiveRule<"reroll">, dice: Die[]): boolean {
  const paid = dice
    .flatMap(({ alterations = [] }) => alterations.flatMap(({ cost }) => cost))
    .filter((cost) => cost.kind === "counter" && cost.to === owner.id && cost.counter === usesCounter(item));
  return (owner.uses(item)?.left ?? Infinity) > paid.length;
}

/** In a roll-under test, a 20 counts as a 1 and a 1 as a 20. */
const mirrored = (face: number): number => 21 - face;

/**
 * The rerolls available for one d20. A roller may reroll any of their own, but an opponent may force a reroll only of a
 * kept die.
 */
export function rerollOffers(
  roller: PreparedCreature,
  situation: Situation,
  die: Die,
  dice: Die[],
  kept: boolean,
  under?: boolean,
): Offer[] {
  if (die.sides !== 20 || die.alterations?.length) return [];
  return rulesAffectingRoll("reroll", roller, situation)
    .filter(
      (one) =>
        one.rule.face === (under ? mirrored(die.face) : die.face) &&
        (kept || one.rule.side === "own") &&
        hasUseLeft(one, dice),
    )
    .map(({ owner, item }) => ({
      label: text("offer.reroll", { item: item.name, face: die.face }),
      command: { do: "reroll", who: owner.id, die: dice.indexOf(die), with: item.id } satisfies AlterationCommand<
        typeof reroll,
        typeof FIELDS
      >,
    }));
}

export const reroll: AlterationSpec<"reroll"> = {
  name: "reroll",
  fields: FIELDS,
  alter(resolver, command, die, outcome) {
    const { who } = resolver;
    const offered = outcome.rows
      .flatMap((row) => row.offers)
      .map((offer) => offer.command)
      .filter((one) => one.do === "reroll" && one.who === who.id && one.die === command.die);
    const source = who
      .everyRule("reroll")
      .filter(
        ({ rule }) =>
          [rule.face, mirrored(rule.face)].includes(die.face) && (rule.side === "own") === (die.owner === who.id),
      )
      .find(({ item }) => (command.with ?? item.id) === item.id && offered.some((one) => one.with === item.id));
    if (!source) throw new Refusal(text("refusal.noReroll"));
    const cost = resolver.spendUse(who, source.item);
    const [fresh = die] = resolver.tray.take({ role: "reroll", owner: die.owner, sides: die.sides, count: 1 });
    const worse = source.rule.face === die.face ? Math.min : Math.max;
    const replaces = source.rule.keep === "new";
    const label = text("reason.rerolled", { item: source.item.name, from: die.face, to: fresh.face });
    return {
      face: replaces ? fresh.face : worse(die.face, fresh.face),
      alteration: { from: die.face, reason: remark(label, source.provenance()), cost, stands: replaces, natural: true },
    };
  },
};
