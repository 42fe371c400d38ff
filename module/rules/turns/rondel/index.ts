import { flagRuling, numberRuling } from "../../core/values/rulings";
import { text } from "../../core/values/text";
import type { TurnOrder } from "../../core/world/turn-order";

const RULINGS = {
  coolDown: numberRuling("coolDown", 10, 1, 100),
  movementDelay: numberRuling("movementDelay", 5, 1, 100),
  groupNpcs: flagRuling("groupNpcs", true),
};

const REACTION = 8;

/** An order with no rounds. Turns, movement and events come up on one running count, at one second per count. */
export const rondel: TurnOrder = {
  id: "rondel",
  rulings: RULINGS,
  secondsPerTick: 1,
  groupOf: ({ id, kind = id }, world) => (world.ruling(RULINGS.groupNpcs) ? kind : id),
  place: (initiative, tieBreak, best) => ({ wait: Math.max(0, Math.floor(best - initiative)), rank: tieBreak }),
  coolDown: (world, own) => own ?? world.ruling(RULINGS.coolDown),
  reaction: () => REACTION,
  movement: (world) => world.ruling(RULINGS.movementDelay),
  describe: (count) => text("turns.count", { count }),
};
