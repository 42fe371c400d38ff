import { Refusal } from "../values/errors";
import { text } from "../values/text";
import type { Fighter, Moment, Slot, TimeEvent, TurnOrder } from "../world/turn-order";
import type { Fight } from "./fight";
import { bySchedule, isOut, lineUp, shareBefore, slotUp, yetToAct } from "./slots";
import { applySwaps } from "./swaps";

const JUST_AFTER = 1e-6;

export const refusal = (why: string): Refusal => new Refusal(text(`turns.refusal.${why}`));

/** One move being made: the fight, which it changes in place, and the events emitted so far. */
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
    if (kind !== "turn") return;
    for (const { id, out } of this.fighters) {
      if (!members.includes(id)) continue;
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

  /** Ends the turn, the movement or the event that is up. A turn comes again after `ticks`. */
  endTurn(ticks: number): void {
    const { up, fight } = this;
    if (up?.kind === "turn") {
      this.emitTurnEvents(up, "end");
      up.at = fight.now + Math.max(1, ticks);
    } else if (up) this.remove(up.id);
  }

  startNextTurn({ rounds, secondsPerTick }: TurnOrder): void {
    const { fight, fighters } = this;
    if (fight.swaps.length && (this.nextUp()?.at ?? 0) > fight.now) applySwaps(fight);
    const next = this.nextUp();
    if (!next) throw refusal("nobody");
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

  private nextUp(): Slot | undefined {
    let next: Slot | undefined;
    for (const slot of this.fight.slots)
      if ((!next || bySchedule(slot, next) < 0) && !isOut(slot, this.fighters)) next = slot;
    return next;
  }
}
