import { SECONDS } from "../values/durations";
import { text } from "../values/text";
import type { TurnOrder } from "../world/turn-order";

/** Above any score, so that a tie-break never outweighs a point of initiative. */
const TIES = 1000;

/** The shared base of the turn orders that use rounds: one turn and one reaction a round, highest initiative first. */
export const IN_ROUNDS: Omit<TurnOrder, "id" | "rulings" | "groupOf"> = {
  rounds: true,
  secondsPerTick: SECONDS.rounds,
  place: (initiative, tieBreak) => ({ wait: 0, rank: initiative + tieBreak / TIES }),
  coolDown: () => 1,
  reaction: () => 1,
  describe: (tick) => text("turns.round", { round: tick + 1 }),
};
