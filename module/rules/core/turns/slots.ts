import type { World } from "../world";
import type { Fighter, Slot } from "./order";

/** Where a fight stands: all that going back a step restores. */
export interface Position {
  now: number;
  slots: Slot[];
  /** The id of the slot that is up. */
  current?: string;
  /** The time of the last card before it came up, which the caller notes. Later ones are this turn's. */
  since?: number;
  /** By fighter: the turns that it has ended, the tick at which it can react again, and the turn whose movement it gave up. */
  turns: Record<string, number>;
  reacts: Record<string, number>;
  gaveUp: Record<string, number>;
}

export const isOut = ({ kind, members }: Slot, fighters: Fighter[]): boolean =>
  kind !== "event" && !fighters.some(({ id, out }) => !out && members.includes(id));

/** The slots as they will come up, with those of the dead last. */
export const lineUp = ({ slots, current }: Position, fighters: Fighter[]): Slot[] =>
  slots.toSorted(
    (a, b) =>
      Number(b.id === current) - Number(a.id === current) ||
      Number(isOut(a, fighters)) - Number(isOut(b, fighters)) ||
      a.at - b.at ||
      b.rank - a.rank,
  );

/** Gives a slot to each who has rolled, and takes away those of any who have left or been given another initiative. */
export function seat<P extends Position>(position: P, fighters: Fighter[], world: World): P {
  const { order } = world.table;
  const best = Math.max(...fighters.map(({ initiative }) => initiative ?? -Infinity));
  const turns = new Map<string, Slot>();
  for (const fighter of fighters) {
    if (fighter.initiative === null) continue;
    const id = `${order.groupOf(fighter, world)}:${fighter.initiative}`;
    const { wait, rank } = order.place(fighter.initiative, fighter.tieBreak, best);
    const known = position.slots.find((slot) => slot.id === id) ?? { at: position.now + wait, rank };
    turns.set(id, { ...known, id, kind: "turn", members: [...(turns.get(id)?.members ?? []), fighter.id] });
  }
  const others = position.slots
    .map((slot) => ({ ...slot, members: slot.members.filter((id) => fighters.some((one) => one.id === id)) }))
    .filter(({ kind, members }) => kind === "event" || (kind === "movement" && members.length));
  return { ...position, slots: [...turns.values(), ...others] };
}

/** How many of a round's seconds go to the turns that come before this slot. */
export function shareBefore({ rank }: Slot, { slots }: Position, seconds: number): number {
  const turns = slots.filter(({ kind }) => kind === "turn");
  const earlier = turns.filter((slot) => slot.rank > rank).length;
  return Math.min(seconds - 1, Math.floor((seconds * earlier) / Math.max(1, turns.length)));
}
