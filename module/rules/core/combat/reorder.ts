import { NEW_FIGHT, type Fight } from "./fight";
import type { TurnOrder } from "../world/turn-order";

/**
 * Converts a fight to another turn order, ready for new initiative rolls. The GM's events stay the same time away. The
 * record of emitted events is kept, so that no turn starts twice and no second passes twice.
 */
export function reorder({ now, slots, turns, gaveUp, told, ambush }: Fight, from: TurnOrder, to: TurnOrder): Fight {
  const ticksIn = (seconds: number): number => Math.ceil(seconds / to.secondsPerTick);
  const next = ticksIn(told.second);
  const events = slots
    .filter(({ kind }) => kind === "event")
    .map((slot) => ({ ...slot, at: next + ticksIn((slot.at - now) * from.secondsPerTick) }));
  // Keep `ambush` once the fight is under way, so that round numbers still leave out the surprise round.
  const opening = next && ambush ? { ambush } : {};
  return {
    ...NEW_FIGHT,
    ...opening,
    now: next,
    slots: events,
    turns,
    gaveUp,
    told: { ...told, second: next * to.secondsPerTick },
  };
}
