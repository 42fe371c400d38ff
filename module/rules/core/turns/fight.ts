import { Refusal } from "../errors";
import { choice, flag, initially, integer, optional, plainText, type Values } from "../fields";
import { readFields } from "../read";
import { text } from "../text";
import type { World } from "../world";
import type { Fighter, Moment, Slot, TimeEvent, TurnOrder } from "./order";
import { isOut, lineUp, seat, shareBefore, type Position } from "./slots";

const STEPS_KEPT = 20;
const LONGEST_NAME = 100;
/** Below any rank that a roll gives. */
const LAST = -1e6;
const JUST_AFTER = 1e-6;

export interface Fight extends Position {
  /** Counts each change of turn, so that two clicks on one turn end it once. 0 before the fight begins. */
  step: number;
  past: Position[];
  /** How far time events have gone out: the last second, and each fighter's starts and ends. Going back leaves these. */
  told: { second: number; moments: Record<string, number> };
}

export const NEW_FIGHT: Fight = {
  now: 0,
  slots: [],
  turns: {},
  reacts: {},
  gaveUp: {},
  step: 0,
  past: [],
  told: { second: 0, moments: {} },
};

const MOVE_FIELDS = {
  do: choice(["next", "wait", "back", "react", "handle", "movement", "event", "remove"]),
  /** A wait, the time to an event, or a cool-down in place of the usual one. */
  ticks: optional(integer(0, 10_000)),
  /** A fighter's id, or a slot's for `remove`. */
  id: initially("", plainText()),
  name: initially("", plainText()),
  hidden: flag(),
  anyway: flag(),
};
export type Move = Pick<Values<typeof MOVE_FIELDS>, "do"> & Partial<Values<typeof MOVE_FIELDS>>;

const refusal = (why: string, negotiable: boolean = false): Refusal =>
  new Refusal(text(`turns.refusal.${why}`), negotiable);

/** One move being made, on a copy of the fight. */
class Play {
  readonly events: TimeEvent[] = [];
  readonly up?: Slot;

  constructor(
    readonly fight: Fight,
    readonly fighters: Fighter[],
  ) {
    this.up = fight.slots.find(({ id }) => id === fight.current);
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

  /** Moves a slot, for good, to just after the one that would follow it. */
  giveWay(slot: Slot): void {
    const [, next] = lineUp(this.fight, this.fighters);
    if (!next || isOut(next, this.fighters)) throw refusal("alone");
    Object.assign(slot, { at: next.at, rank: next.rank - JUST_AFTER });
  }

  callNext({ rounds, secondsPerTick }: TurnOrder): void {
    const { fight, fighters } = this;
    const [next] = lineUp({ ...fight, current: undefined }, fighters);
    if (!next || isOut(next, fighters)) throw refusal("nobody");
    fight.current = next.id;
    fight.now = next.at = Math.max(fight.now, next.at);
    fight.slots = fight.slots.filter((slot) => slot.kind === "turn" || !isOut(slot, fighters));
    // A round's seconds pass turn by turn, so that what lasts a round ends where it began.
    const second = fight.now * secondsPerTick + (rounds ? shareBefore(next, fight, secondsPerTick) : 0);
    if (second > fight.told.second) this.events.push({ key: `tick/${second}`, seconds: second - fight.told.second });
    fight.told.second = Math.max(second, fight.told.second);
    this.tell(next, "start");
  }
}

/** Pure. Gives the fight after a move, and the time events that have not gone out before. */
export function makeMove(
  before: Fight,
  fighters: Fighter[],
  given: Move,
  world: World,
): { fight: Fight; events: TimeEvent[] } {
  const { do: move, ticks, id, name, hidden, anyway } = readFields(MOVE_FIELDS, given);
  const { order } = world.table;
  const { past, told, step, ...position } = seat(before, fighters, world);
  const play = new Play(JSON.parse(JSON.stringify({ ...position, past, told, step })), fighters);
  const { fight, up } = play;
  if (!step && move !== "next") throw refusal("notBegun");
  if (move === "back") {
    if (!past.length) throw refusal("noPast");
    return { fight: { ...fight, ...past.at(-1), past: past.slice(0, -1), step: step + 1 }, events: [] };
  }
  if (step) fight.past = [...past, position].slice(-STEPS_KEPT);
  fight.step += 1;
  switch (move) {
    case "next":
      if (up?.kind === "turn") {
        play.tell(up, "end");
        up.at = fight.now + Math.max(1, ticks ?? order.coolDown(world));
      } else if (up) play.remove(up.id);
      play.callNext(order);
      break;
    case "wait":
      if (up && ticks) up.at = fight.now + ticks;
      else if (up && order.rounds) play.giveWay(up);
      else throw refusal("noWait");
      play.callNext(order);
      break;
    case "react":
      if ((fight.reacts[id] ?? 0) > fight.now && !anyway) throw refusal("reacted", true);
      fight.reacts[id] = fight.now + order.reaction(world);
      break;
    case "handle": {
      const moving = fight.slots.find(({ kind, members }) => kind === "movement" && members.includes(id));
      if (!moving && !up?.members.includes(id)) throw refusal("noMovement");
      if (hasGivenUp(fight, id)) throw refusal("gaveUp");
      fight.gaveUp[id] = movementTurn(fight, id);
      break;
    }
    case "movement": {
      const slot = `movement:${up?.id}`;
      if (up?.kind !== "turn" || !order.movement || fight.slots.some((one) => one.id === slot))
        throw refusal("noMovement");
      fight.slots.push({ ...up, id: slot, kind: "movement", at: fight.now + order.movement(world) });
      break;
    }
    case "event":
      if (!name.trim() || name.length > LONGEST_NAME || ticks === undefined) throw refusal("badEvent");
      fight.slots.push({
        id: `event:${step}`,
        kind: "event",
        members: [],
        at: fight.now + ticks,
        rank: LAST,
        name,
        hidden,
      });
      break;
    case "remove":
      play.remove(id);
      if (id === up?.id) play.callNext(order);
  }
  return { fight, events: play.events };
}

/** Numbers a fighter's movement by the turn that it belongs to, which may have ended already. */
const movementTurn = ({ told }: Fight, id: string): number => Math.ceil((told.moments[id] ?? 0) / 2);

/** Whether it has drawn, swapped or picked up an item since its latest turn started. */
export const hasGivenUp = (fight: Fight, id: string): boolean => fight.gaveUp[id] === movementTurn(fight, id);
