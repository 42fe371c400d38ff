import { fixedRuling } from "../../core/values/rulings";
import type { TurnOrder } from "../../core/world/turn-order";
import { IN_ROUNDS } from "../../core/combat/rounds";

const RULINGS = { sides: fixedRuling("sides") };

/** The party and its enemies each roll a d6, and each side has one turn a round. */
export const sides: TurnOrder = {
  ...IN_ROUNDS,
  id: "sides",
  rulings: RULINGS,
  together: ["party", "enemies"],
  initiative: { sides: 6, from: { origin: "ruling", ruling: RULINGS.sides.id } },
  rerollsTies: true,
  groupOf: ({ side }) => side,
};
