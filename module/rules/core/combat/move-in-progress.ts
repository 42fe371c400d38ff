import { Refusal } from "../values/errors";
import { text } from "../values/text";
import type { Fight } from "./fight";
import type { Fighter, Moment, Slot, TimeEvent, TurnOrder } from "../world/turn-order";
import { isOut, lineUp, shareBefore, slotUp, yetToAct } from "./slots";
import { applySwaps } from "./swaps";

const JUST_AFTER = 1e-6;

export const refusal = (why: string): Refusal => new Refusal(text(`turns.refusal.${why}`));

/** The working state of `makeMove`: a copy of the fight, and the events emitted so far. */
export class MoveInProgress {
  readonly events: TimeEvent[] = [];
  /** The slot whose turn it was when the move began. */
  readonly up?: Slot;

  constructor(
    readonly fight: Fight,
    readonly fighters: Fighter[],
  ) {
    this.up = slotUp(fight);
  }

  /** Emits the start or end of the turn for each member of the slot, unless that event was emitted before. */
  emitTurnEvents({ kind, members }: Slot, moment: Moment): void {
    const { turns, told: emitted } = this.fight;
    for (const { id, out } of kind === "turn" ? this.fighters.filter((one) => members.includes(one.id)) : []) {
      const turn = turns[id] ?? 0;
      const [stage, reached] = [turn * 2 + (moment === "start" ? 1 : 2), emitted.moments[id] ?? 0];
      if (moment === "end") turns[id] = turn + 1;
      // A turn that never started, as for a fighter who joined its group late, gets no end event.
      if (out || stage <= reached || (moment === "end" && reached < stage - 1)) continue;
      emitted.moments[id] = stage;
      this.events.push({ key: `${id}/${turn}/${moment}`, fighter: id, moment });
    }
  }

  remove(id: string): void {
    this.fight.slots = this.fight.slots.filter((slot) => slot.id !== id);
  }

  /** Records who has acted in a shared turn. Returns whether anyone has yet to act. */
  recordActed(done: string[]): boolean {
    this.fight.acted = [...new Set([...this.fight.acted, ...done])];
    return yetToAct(this.fight, this.fighters).length > 0;
  }

  /** Moves a slot permanently to just after the next one. */
  delay(slot: Slot): void {
    const [, next] = lineUp(this.fight, this.fighters);
    if (!next || isOut(next, this.fighters)) throw refusal("alone");
    Object.assign(slot, { at: next.at, rank: next.rank - JUST_AFTER });
  }

  startNextTurn({ rounds, secondsPerTick }: TurnOrder): void {
    const { fight, fighters } = this;
    const first = (): Slot | undefined => lineUp({ ...fight, current: undefined }, fighters)[0];
    if ((first()?.at ?? 0) > fight.now) applySwaps(fight);
    const next = first();
    if (!next || isOut(next, fighters)) throw refusal("nobody");
    fight.current = next.id;
    fight.acted = [];
    fight.now = next.at = Math.max(fight.now, next.at);
    fight.slots = fight.slots.filter((slot) => slot.kind === "turn" || !isOut(slot, fighters));
    // A round's seconds are spread over its turns, so that an effect lasting a round ends on the turn where it began.
    const second = fight.now * secondsPerTick + (rounds ? shareBefore(next, fight, secondsPerTick) : 0);
    if (second > fight.told.second) this.events.push({ key: `tick/${second}`, seconds: second - fight.told.second });
    fight.told.second = Math.max(second, fight.told.second);
    this.emitTurnEvents(next, "start");
  }
}
