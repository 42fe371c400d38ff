import { fixedRuling } from "../../core/rulings";
import type { TurnOrder } from "../../core/turns/order";
import { IN_ROUNDS } from "../../core/turns/rounds";

/** Each of the party has a beat of its own, and the enemies share one. */
export const beats: TurnOrder = {
  ...IN_ROUNDS,
  id: "beats",
  rulings: { enemyBeat: fixedRuling("enemyBeat"), swaps: fixedRuling("swaps") },
  together: ["enemies"],
  surprise: true,
  swaps: true,
  groupOf: ({ id, side }) => (side === "party" ? id : side),
};
