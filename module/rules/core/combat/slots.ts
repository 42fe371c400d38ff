import { text, type Text } from "../values/text";
import type { World } from "../world/world";
import type { Fighter, Side, Slot, TurnOrder } from "../world/turn-order";
import type { Swap } from "./swaps";

/** Where a fight stands: all that going back a step restores. */
export interface Position {
  now: number;
  slots: Slot[];
  /** The id of the slot that is up. */
  current?: string;
  /** The number of the last card before it came up, which the caller notes. Later ones are this turn's. */
  since?: number;
  /** By fighter: the turns that it has ended, and the turn whose movement it gave up. */
  turns: Record<string, number>;
  gaveUp: Record<string, number>;
  /** Those of the slot that is up who have had their part of its turn. */
  acted: string[];
  /** The side that has the first round to itself. */
  ambush?: Side;
  swaps: Swap[];
}

export const isSurpriseRound = ({ ambush, now }: Position): boolean => Boolean(ambush) && now === 0;

/** A surprise round comes before round 1. */
export const describeTick = ({ ambush }: Position, order: TurnOrder, tick: number): Text =>
  ambush && !tick ? text("turns.surpriseRound") : order.describe(ambush && order.rounds ? tick - 1 : tick);

export const isOut = ({ kind, members }: Slot, fighters: Fighter[]): boolean =>
  kind !== "event" && !fighters.some(({ id, out }) => !out && members.includes(id));

export const slotUp = ({ slots, current }: Position): Slot | undefined => slots.find(({ id }) => id === current);

/** Those of the slot that is up who have yet to take their part of its turn. */
export const yetToAct = (position: Position, fighters: Fighter[]): string[] =>
  fighters.flatMap(({ id, out }) =>
    !out && slotUp(position)?.members.includes(id) && !position.acted.includes(id) ? [id] : [],
  );

/** A shared turn moves whole, so all who share it must ask, and none of them may have acted. */
export const mayDelay = (position: Position, fighters: Fighter[], asking: string[]): boolean =>
  !position.acted.length && yetToAct(position, fighters).every((id) => asking.includes(id));

/** Whoever the turn was waiting for has left the fight, and there are others to call. */
export const isStalled = (position: Position, fighters: Fighter[]): boolean =>
  (!slotUp(position) || (position.acted.length > 0 && !yetToAct(position, fighters).length)) &&
  position.slots.some((slot) => !isOut(slot, fighters));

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
  const { order } = world.config;
  const best = Math.max(...fighters.map(({ initiative }) => initiative ?? -Infinity));
  const turns = new Map<string, Slot>();
  // The quickest of a group settles its ties.
  const quickest = (group: string): number =>
    Math.max(...fighters.filter((one) => order.groupOf(one, world) === group).map(({ tieBreak }) => tieBreak));
  for (const fighter of fighters) {
    const { initiative, side } = fighter;
    if (initiative === null) continue;
    const group = order.groupOf(fighter, world);
    const id = `${order.sharesSlot?.(world) === false ? fighter.id : group}:${initiative}`;
    const { wait, rank } = order.place(initiative, quickest(group), best);
    const at = position.now + wait + Number(isSurpriseRound(position) && side !== position.ambush);
    // One who is grouped anew, as when a Ruling changes, keeps the place that its roll won.
    const held = ({ id: was, kind, members }: Slot): boolean =>
      kind === "turn" && members.includes(fighter.id) && was.endsWith(`:${initiative}`);
    const known = turns.get(id) ??
      position.slots.find((slot) => slot.id === id) ??
      position.slots.find(held) ?? { at, rank, initiative };
    turns.set(id, { ...known, id, kind: "turn", members: [...(turns.get(id)?.members ?? []), fighter.id] });
  }
  const others = position.slots
    .map((slot) => ({ ...slot, members: slot.members.filter((id) => fighters.some((one) => one.id === id)) }))
    .filter(({ kind, members }) => kind === "event" || (kind === "movement" && members.length));
  const present = (id: string): boolean => fighters.some((one) => one.id === id);
  const swaps = position.swaps.filter(({ from, to }) => order.swaps && present(from) && present(to));
  // Those who are up stay up when their initiative or their group changes, or their turn would never end.
  const up = position.slots.find(({ id, kind }) => id === position.current && kind === "turn" && !turns.has(id));
  const first = up?.members.find((id) => present(id) && !position.acted.includes(id));
  const heir = first && [...turns.values()].find(({ members }) => members.includes(first));
  if (up && heir) heir.at = up.at;
  return { ...position, ...(heir && { current: heir.id }), swaps, slots: [...turns.values(), ...others] };
}

/** How many of a round's seconds go to the turns that come before this slot. */
export function shareBefore({ rank }: Slot, { slots }: Position, seconds: number): number {
  const turns = slots.filter(({ kind }) => kind === "turn");
  const earlier = turns.filter((slot) => slot.rank > rank).length;
  return Math.min(seconds - 1, Math.floor((seconds * earlier) / Math.max(1, turns.length)));
}
