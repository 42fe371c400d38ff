import { Refusal } from "../values/errors";
import { text } from "../values/text";
import type { Fighter, Slot } from "../world/turn-order";
import { isSurpriseRound, type Position } from "./slots";

/** `from` has asked `to` to trade places in the order. */
export interface Swap {
  from: string;
  to: string;
  agreed: boolean;
}

const RANK_EPSILON = 1e-9;

const slotOf = ({ slots }: Position, id: string): Slot | undefined =>
  slots.find(({ kind, members }) => kind === "turn" && members.includes(id));

export const isInSwap = ({ from, to }: Swap, id: string): boolean => from === id || to === id;

/** The party members who have a slot, and so can swap. */
export const swappers = (position: Position, fighters: Fighter[]): string[] =>
  fighters.flatMap(({ id, side, out }) => (side === "party" && !out && slotOf(position, id) ? [id] : []));

/**
 * Records that `id` asks to swap with `other`, or accepts if `other` asked first. A fighter can be in only one swap at
 * a time.
 */
export function agreeToSwap(position: Position, fighters: Fighter[], id: string, other: string): void {
  const able = swappers(position, fighters);
  const asked = position.swaps.find(({ from, to }) => from === other && to === id);
  const busy = position.swaps.some((swap) => swap !== asked && (isInSwap(swap, id) || isInSwap(swap, other)));
  const objection = isSurpriseRound(position)
    ? "swapInSurprise"
    : id === other || !able.includes(id) || !able.includes(other)
      ? "swapWho"
      : busy && "swapBusy";
  if (objection) throw new Refusal(text(`turns.refusal.${objection}`));
  if (asked) asked.agreed = true;
  else position.swaps.push({ from: id, to: other, agreed: false });
}

/** Permanently trades the places of the fighters who have agreed to swap. */
export function applySwaps(position: Position): void {
  for (const { from, to, agreed } of position.swaps) {
    const [a, b] = [slotOf(position, from), slotOf(position, to)];
    if (!agreed || !a || !b) continue;
    // Make every rank distinct first. Tied slots are in list order, so trading equal ranks would change nothing.
    for (const [index, slot] of position.slots.entries()) slot.rank -= index * RANK_EPSILON;
    [a.rank, a.initiative, b.rank, b.initiative] = [b.rank, b.initiative, a.rank, a.initiative];
  }
  position.swaps = position.swaps.filter(({ agreed }) => !agreed);
}
