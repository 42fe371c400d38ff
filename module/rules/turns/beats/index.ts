import { fixedRuling, flagRuling } from "../../core/values/rulings";
import type { TurnOrder } from "../../core/world/turn-order";
import { IN_ROUNDS } from "../../core/combat/rounds";

const RULINGS = { enemyBeat: flagRuling("enemyBeat", false), swaps: fixedRuling("swaps") };

/** Each creature has its own turn, called a beat. The enemies share one initiative roll. */
export const beats: TurnOrder = {
  ...IN_ROUNDS,
  id: "beats",
  rulings: RULINGS,
  together: ["enemies"],
  surprise: true,
  swaps: true,
  groupOf: ({ id, side }) => (side === "party" ? id : side),
  sharesSlot: (world) => world.ruling(RULINGS.enemyBeat),
};
