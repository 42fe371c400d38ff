import { SECONDS } from "../../core/durations";
import { fixedRuling } from "../../core/rulings";
import { text } from "../../core/text";
import type { TurnOrder } from "../../core/turns/order";

/** Above any score, so that a tie-break never outweighs a point of initiative. */
const TIES = 1000;

/** Each creature rolls for itself, and has one turn a round, from the highest roll down. */
export const individual: TurnOrder = {
  id: "individual",
  rulings: { rounds: fixedRuling("rounds") },
  rounds: true,
  secondsPerTick: SECONDS.rounds,
  groupOf: ({ id }) => id,
  place: (initiative, tieBreak) => ({ wait: 0, rank: initiative + tieBreak / TIES }),
  coolDown: () => 1,
  reaction: () => 1,
  describe: (tick) => text("turns.round", { round: tick + 1 }),
};
