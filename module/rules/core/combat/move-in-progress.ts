import { Refusal } from "../values/errors";
import { text } from "../values/text";
import type { Fight } from "./fight";
import type { Fighter, Moment, Slot, TimeEvent, TurnOrder } from "../world/turn-order";
import { isOut, lineUp, shareBefore, slotUp, yetToAct } from "./slots";
import { settleSwaps } from "./swaps";

const JUST_AFTER = 1e-6;

export const refusal = (why: string): Refusal => new Refusal(text(`turns.refusal.${why}`));

/** One move being made, on a copy of the fight. */
export class MoveInProgress {
  readonly events: TimeEvent[] = [];
  readonly up?: Slot;

  constructor(
    readonly fight: Fight,
    readonly fighters: Fighter[],
  ) {
    this.up = slotUp(fight);
  }

  tell({ kind, members }: Slot, moment: Moment): void {
    const { turns, told } = this.fight;
    for (const { id, out } of kind === "turn" ? this.fighters.filter((one) => members.includes(one.id)) : []) {
      const turn = turns[id] ?? 0;
      const [stage, reached] = [turn * 2 + (moment === "start" ? 1 : 2), told.moments[id] ?? 0];
      if (moment === "end") turns[id] = turn + 1;
      // A turn that never started, as for one who joined its group late, does not end.
      if (out || stage <= reached || (moment === "end" && reached < stage - 1)) continue;
      told.moments[id] = stage;
      this.events.push({ key: `${id}/${turn}/${moment}`, fighter: id, moment });
    }
  }

  remove(id: string): void {
    this.fight.slots = this.fight.slots.filter((slot) => slot.id !== id);
  }

  /** Notes who has acted in a turn that several share, and gives whether any are yet to. */
  waitsAfter(done: string[]): boolean {
    this.fight.acted = [...new Set([...this.fight.acted, ...done])];
    return yetToAct(this.fight, this.fighters).length > 0;
  }

  /** Moves a slot, for good, to just after the one that would follow it. */
  giveWay(slot: Slot): void {
    const [, next] = lineUp(this.fight, this.fighters);
    if (!next || isOut(next, this.fighters)) throw refusal("alone");
    Object.assign(slot, { at: next.at, rank: next.rank - JUST_AFTER });
  }

  callNext({ rounds, secondsPerTick }: TurnOrder): void {
    const { fight, fighters } = this;
    const first = (): Slot | undefined => lineUp({ ...fight, current: undefined }, fighters)[0];
    if ((first()?.at ?? 0) > fight.now) settleSwaps(fight);
    const next = first();
    if (!next || isOut(next, fighters)) throw refusal("nobody");
    fight.current = next.id;
    fight.acted = [];
    fight.now = next.at = Math.max(fight.now, next.at);
    fight.slots = fight.slots.filter((slot) => slot.kind === "turn" || !isOut(slot, fighters));
    // A round's seconds pass turn by turn, so that what lasts a round ends where it began.
    const second = fight.now * secondsPerTick + (rounds ? shareBefore(next, fight, secondsPerTick) : 0);
    if (second > fight.told.second) this.events.push({ key: `tick/${second}`, seconds: second - fight.told.second });
    fight.told.second = Math.max(second, fight.told.second);
    this.tell(next, "start");
  }
}
