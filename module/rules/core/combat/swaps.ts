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

const A_HAIR = 1e-9;

const slotOf = ({ slots }: Position, id: string): Slot | undefined =>
  slots.find(({ kind, members }) => kind === "turn" && members.includes(id));

export const isInSwap = ({ from, to }: Swap, id: string): boolean => from === id || to === id;

/** Those of the party who have a place to trade. */
export const swappers = (position: Position, fighters: Fighter[]): string[] =>
  fighters.flatMap(({ id, side, out }) => (side === "party" && !out && slotOf(position, id) ? [id] : []));

/** `id` agrees to swap with `other`, which asks, or accepts if `other` has asked. Each is in one swap at a time. */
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

/** Trades the places of those who have agreed, for good. */
export function settleSwaps(position: Position): void {
  for (const { from, to, agreed } of position.swaps) {
    const [a, b] = [slotOf(position, from), slotOf(position, to)];
    if (!agreed || !a || !b) continue;
    // Equal ranks keep the order of the list, which trading them would not change.
    for (const [index, slot] of position.slots.entries()) slot.rank -= index * A_HAIR;
    [a.rank, a.initiative, b.rank, b.initiative] = [b.rank, b.initiative, a.rank, a.initiative];
  }
  position.swaps = position.swaps.filter(({ agreed }) => !agreed);
}
