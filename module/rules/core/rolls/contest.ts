import { BadInput } from "../values/errors";
import { figure, type Reason, type Sum } from "../values/reasons";
import { text, word, type Json } from "../values/text";
import type { PreparedCreature } from "../world/prepared-creature";
import type { Situation } from "../world/traits/active-rule";
import { advantageRemarks, type NetAdvantage, type RollOptions } from "./modifiers";
import type { Row } from "./outcome";
import { chances, expected, type Plan } from "./plan";
import type { Resolver } from "./resolver";
import { planOf, type Test } from "./test";

/** One side of a contest. */
export interface Side {
  creature: PreparedCreature;
  situation: Situation;
  bonus: Sum;
  dice: Pick<Plan<unknown>, "sides" | "count" | "keep" | "under">;
  /** The higher of the two sides' scores wins. */
  score(face: number): number;
  remarks: Reason[];
}

/** Larger than any score. Added or subtracted for a side that succeeds or fails automatically. */
const CERTAIN = 1e6;

/** Turns a test into one side of a contest. In a roll-under test, the score is the margin below the target. */
export function testSide(test: Test): Side {
  const { roller, situation, modifiers, bonus, target = bonus, under, remarks = [] } = test;
  const { automatic } = modifiers;
  const certain = automatic ? (automatic.success ? CERTAIN : -CERTAIN) : 0;
  return {
    creature: roller,
    situation,
    bonus,
    dice: planOf(test),
    score: (face) => (under ? target.total - face : face + bonus.total) + certain,
    remarks: [...(automatic ? [automatic.reason] : advantageRemarks(roller, modifiers)), ...remarks],
  };
}

/** One die, or the better or the worse of two. */
export const diceWithAdvantage = (sides: number, netAdvantage: NetAdvantage): Side["dice"] => ({
  sides,
  count: netAdvantage ? 2 : 1,
  keep: netAdvantage < 0 ? "lowest" : "highest",
});

/** The one target of a contest. Throws unless there is exactly one, other than the roller. */
export function opponentOf({ who, targets }: Resolver): PreparedCreature {
  const [opponent] = targets;
  if (!opponent || targets.length > 1 || opponent === who) throw new BadInput("", text("error.oneOpponent"));
  return opponent;
}

/** The options for the resisting side: the same tags, but not the other side's typed modifier or advantage. */
export const resisting = (options: RollOptions): RollOptions => ({
  ...options,
  tags: [...options.tags, "resisting"],
  modifier: 0,
  advantage: false,
  disadvantage: false,
});

const scoring = (side: Side): Plan<number> => ({
  ...side.dice,
  role: "contest",
  owner: side.creature.id,
  judge: (face) => ({ score: side.score(face) }),
  conclude: ({ score }) => ({ result: score }),
});

/** A creature that cannot act loses the contest, unless it is rolling Awareness. */
function unlessHelpless(side: Side): Side {
  const [cause] = side.creature.rules("prevent", { tags: new Set(["action"]) });
  if (!cause || side.situation.tags.has("awareness")) return side;
  return { ...side, score: (face) => face - 2 * CERTAIN, remarks: [cause.remark("automatic-failure")] };
}

export function rollContest(
  resolver: Resolver,
  first: Side,
  resister: Side,
): { rows: Row[]; result: Record<string, Json> } {
  const second = unlessHelpless(resister);
  const roll = (side: Side): ReturnType<typeof resolver.roll<number>> =>
    resolver.roll({ ...scoring(side), bonus: side.bonus.total }, side.situation);
  const [own, other] = [roll(first), roll(second)];
  const [forcedOwn, forcedOther] = [resolver.forced(first.creature.id), resolver.forced(second.creature.id)];
  const forced = forcedOwn ?? (forcedOther === undefined ? undefined : !forcedOther);
  const lead = forced === undefined ? Math.sign(own.result - other.result) : forced ? 1 : -1;

  const rowOf = (side: Side, rival: Side, { dice }: typeof own, comparison: number): Row => {
    const rivals = chances(scoring(rival));
    return {
      key: side.creature.id,
      subject: side.creature.id,
      roller: side.creature.id,
      opponent: rival.creature.id,
      verdict: {
        label: word(comparison > 0 ? "wins" : comparison < 0 ? "loses" : "tie"),
        success: comparison ? comparison > 0 : null,
      },
      total: dice.find(({ kept }) => kept)?.total,
      dice,
      figures: [figure("bonus", side.bonus, { owner: side.creature.id, signed: true })],
      remarks: side.remarks,
      odds: expected(chances(scoring(side)), (score) => expected(rivals, (theirs) => score > theirs)),
      changes: [],
      offers: [],
    };
  };
  const row = rowOf(first, second, own, lead);
  const winner = lead ? (lead > 0 ? first : second).creature.id : null;
  return {
    rows: [row, rowOf(second, first, other, -lead)],
    result: { winner, success: lead > 0, total: row.total ?? null, odds: row.odds ?? null },
  };
}
