import {
  figure,
  highestFirst,
  reason,
  sum,
  type Origin,
  type Provenance,
  type Reason,
  type Sum,
} from "../values/reasons";
import { word, type Json, type Text } from "../values/text";
import type { PreparedCreature } from "../world/prepared-creature";
import type { Situation } from "../world/traits/active-rule";
import { advantageRemarks, netAdvantageOf, type RollModifiers } from "./modifiers";
import { verdictOf, type Row } from "./outcome";
import { chances, expected, type Plan } from "./plan";
import type { Resolver } from "./resolver";

const MOST_DICE = 20;

/** A check or a save in any of the games: one kept d20 against a target number. */
export interface Test {
  roller: PreparedCreature;
  situation: Situation;
  modifiers: RollModifiers;
  bonus: Sum;
  /** Without a target number, the roll only gives a total. */
  target?: Sum;
  targetLabel: Text;
  /** The die must be at or under the target. */
  under?: boolean;
  /** A natural 20 succeeds and a natural 1 fails. */
  naturals?: boolean;
  role?: string;
  remarks?: Reason[];
}

/** A game narrows `Stat` to its own, so that the compiler catches a misspelt one. */
export type StatReason<Stat extends string = string> = (
  creature: PreparedCreature,
  stat: Stat,
  from?: Origin | Provenance,
) => Reason;

/** A stat's modifier as a reason. */
export const modifierOf: StatReason = (creature, stat, from = "book") => ({
  ...reason(word(stat), creature.modifier(stat), from),
  owner: creature.id,
});

/** The number of d20s that the roller's best `checkDice` rule gives, such as for a skill's rank. */
export const checkDiceOf = (roller: PreparedCreature, situation: Situation): Reason | undefined =>
  roller
    .rules("checkDice", situation)
    .map((one) => one.reason(one.rule.value))
    .filter(({ value = 0 }) => value > 0 && value <= MOST_DICE)
    .toSorted(highestFirst)[0];

export function planOf(test: Test): Plan<boolean> {
  const { roller, bonus, target, under, naturals, role = "test" } = test;
  const net = (checkDiceOf(roller, test.situation)?.value ?? 1) + netAdvantageOf(test.modifiers);
  const better = net > 0;
  const passes = (face: number, natural: number, targetNumber: number): boolean => {
    if (naturals && (natural === 20 || natural === 1)) return natural === 20;
    return under ? face <= targetNumber : face + bonus.total >= targetNumber;
  };
  return {
    role,
    owner: roller.id,
    sides: 20,
    count: better ? net : 2,
    keep: better === Boolean(under) ? "lowest" : "highest",
    under,
    bonus: bonus.total,
    judge: (face, natural) => (target ? { hit: passes(face, natural, target.total) } : {}),
    conclude: ({ hits }) => ({ result: hits > 0 }),
  };
}

export const oddsOf = (test: Test): number =>
  test.modifiers.automatic ? Number(test.modifiers.automatic.success) : expected(chances(planOf(test)), Boolean);

export interface TestResult {
  row: Row;
  success: boolean | null;
  result: Record<string, Json>;
}

export function rollTest(resolver: Resolver, test: Test): TestResult {
  const { roller, modifiers, bonus, target, situation } = test;
  const { automatic } = modifiers;
  const rolled = automatic ? undefined : resolver.roll(planOf(test), situation);
  const skillDice = checkDiceOf(roller, situation);
  const forced = resolver.forced(roller.id);
  const success = forced ?? automatic?.success ?? (target ? Boolean(rolled?.result) : null);
  const total = rolled?.dice.find(({ kept }) => kept)?.total ?? null;
  const odds = target || automatic ? oddsOf(test) : undefined;
  const row: Row = {
    key: roller.id,
    subject: roller.id,
    roller: roller.id,
    verdict: success === null ? undefined : verdictOf(success, "success", "failure"),
    total: total ?? undefined,
    dice: rolled?.dice ?? [],
    figures: [
      ...(rolled && skillDice ? [figure("dice", sum([skillDice]), { owner: roller.id })] : []),
      ...(rolled && !test.under ? [figure("bonus", bonus, { owner: roller.id, signed: true })] : []),
      ...(rolled && target
        ? [{ ...figure("target", target, { owner: roller.id, lead: true }), label: test.targetLabel }]
        : []),
    ],
    remarks: [...(automatic ? [automatic.reason] : advantageRemarks(roller, modifiers)), ...(test.remarks ?? [])],
    odds,
    changes: [],
    offers: [],
  };
  return { row, success, result: { success, total, target: target?.total ?? null, odds: odds ?? null } };
}
