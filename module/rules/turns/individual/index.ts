import { fixedRuling } from "../../core/values/rulings";
import type { TurnOrder } from "../../core/world/turn-order";
import { IN_ROUNDS } from "../../core/combat/rounds";

/** Each creature rolls for itself, and has one turn a round, from the highest roll down. */
export const individual: TurnOrder = {
  ...IN_ROUNDS,
  id: "individual",
  rulings: { rounds: fixedRuling("rounds") },
  groupOf: ({ id }) => id,
};
