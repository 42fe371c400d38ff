import { fixedRuling } from "../../core/rulings";
import type { TurnOrder } from "../../core/turns/order";
import { IN_ROUNDS } from "../../core/turns/rounds";

/** Each creature rolls for itself, and has one turn a round, from the highest roll down. */
export const individual: TurnOrder = {
  ...IN_ROUNDS,
  id: "individual",
  rulings: { rounds: fixedRuling("rounds") },
  groupOf: ({ id }) => id,
};
