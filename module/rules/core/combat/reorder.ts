import { NEW_FIGHT, type Fight } from "./fight";
import type { TurnOrder } from "../world/turn-order";

/**
 * A fight paused for another order, to begin again from new rolls. It keeps the GM's events as far off as they were, and
 * what it has told already, so that no turn starts twice and no second passes twice.
 */
export function reorder({ now, slots, turns, gaveUp, told, ambush }: Fight, from: TurnOrder, to: TurnOrder): Fight {
  const ticksIn = (seconds: number): number => Math.ceil(seconds / to.secondsPerTick);
  const next = ticksIn(told.second);
  const events = slots
    .filter(({ kind }) => kind === "event")
    .map((slot) => ({ ...slot, at: next + ticksIn((slot.at - now) * from.secondsPerTick) }));
  // A surprise round that is past still does not count among the rounds.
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
