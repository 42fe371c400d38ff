import type { Being } from "../being";
import { BadInput } from "../errors";
import { figure, type Row } from "../outcome";
import type { Reason, Sum } from "../reasons";
import type { Resolver } from "../resolver";
import { text, word, type Json } from "../text";
import type { Situation } from "../traits/active-rule";
import type { RollOptions } from "./influences";
import { chances, expected, type Plan } from "./plan";

export interface Side {
  being: Being;
  situation: Situation;
  bonus: Sum;
  dice: Pick<Plan<unknown>, "sides" | "count" | "keep">;
  /** The higher of the two sides' scores wins. */
  score(face: number): number;
  remarks: Reason[];
}

export function opponentOf({ who, targets }: Resolver): Being {
  const [opponent] = targets;
  if (!opponent || targets.length > 1 || opponent === who) throw new BadInput("", text("error.oneOpponent"));
  return opponent;
}

/** The resisting side shares the tags, and none of the other side's situational help. */
export const resisting = (options: RollOptions): RollOptions => ({
  ...options,
  tags: [...options.tags, "resisting"],
  modifier: 0,
  advantage: false,
  disadvantage: false,
});

const planOf = (side: Side): Plan<number> => ({
  ...side.dice,
  role: "contest",
  owner: side.being.id,
  judge: (face) => ({ score: side.score(face) }),
  conclude: ({ score }) => ({ result: score }),
});

export function rollContest(
  resolver: Resolver,
  first: Side,
  second: Side,
): { rows: Row[]; result: Record<string, Json> } {
  const roll = (side: Side): ReturnType<typeof resolver.roll<number>> =>
    resolver.roll({ ...planOf(side), bonus: side.bonus.total }, side.situation);
  const [own, other] = [roll(first), roll(second)];
  const [forcedOwn, forcedOther] = [resolver.forced(first.being.id), resolver.forced(second.being.id)];
  const forced = forcedOwn ?? (forcedOther === undefined ? undefined : !forcedOther);
  const lead = forced === undefined ? Math.sign(own.result - other.result) : forced ? 1 : -1;

  const rowOf = (side: Side, rival: Side, { dice }: typeof own, standing: number): Row => {
    const rivals = chances(planOf(rival));
    return {
      key: side.being.id,
      subject: side.being.id,
      roller: side.being.id,
      opponent: rival.being.id,
      verdict: {
        label: word(standing > 0 ? "wins" : standing < 0 ? "loses" : "tie"),
        success: standing ? standing > 0 : null,
      },
      total: dice.find(({ kept }) => kept)?.total,
      dice,
      figures: [figure("bonus", side.bonus, { owner: side.being.id, signed: true })],
      remarks: side.remarks,
      odds: expected(chances(planOf(side)), (score) => expected(rivals, (theirs) => score > theirs)),
      changes: [],
      offers: [],
    };
  };
  const row = rowOf(first, second, own, lead);
  const winner = lead ? (lead > 0 ? first : second).being.id : null;
  return {
    rows: [row, rowOf(second, first, other, -lead)],
    result: { winner, success: lead > 0, total: row.total ?? null, odds: row.odds ?? null },
  };
}
