import { choice, flag, initially, integer, listOf, optional, plainText, type Values } from "../values/fields";
import { readFields } from "../values/read";
import { SIDES, type Fighter, type TimeEvent } from "../world/turn-order";
import type { World } from "../world/world";
import { copyOfFight, hasGivenUp, movementTurn, type Fight } from "./fight";
import { MoveInProgress, refusal } from "./move-in-progress";
import { isStalled, mayDelay, seat } from "./slots";
import { agreeToSwap, applySwaps, isInSwap } from "./swaps";

const LONGEST_NAME = 100;
/** Below any rank that a roll gives. */
const LAST = -1e6;

const MOVE_FIELDS = {
  do: choice(["next", "wait", "handle", "movement", "event", "remove", "swap", "unswap", "resume"]),
  /** The length of a delay, the time until an event, or a cool-down that replaces the usual one. */
  ticks: optional(integer(0, 10_000)),
  /** A fighter's id, or a slot's for `remove`. */
  id: initially("", plainText()),
  name: initially("", plainText()),
  hidden: flag(),
  /**
   * The fighters making the move. In a shared turn, `next` ends the turn only for them until the others have acted too.
   */
  only: listOf(plainText(), 200),
  /** With the first `next`: the side that has a surprise round. */
  ambush: optional(choice(SIDES)),
  /** The fighter that `id` agrees to swap with. */
  other: initially("", plainText()),
  /** Whether the fighter whose turn it is has already acted. The caller works this out. */
  underway: flag(),
};
/** One action in the combat tracker, such as ending a turn or delaying. */
export type Move = Pick<Values<typeof MOVE_FIELDS>, "do"> & Partial<Values<typeof MOVE_FIELDS>>;

/** Returns the fight after a move, and its time events. Does not change its arguments. */
export function makeMove(
  before: Fight,
  fighters: Fighter[],
  given: Move,
  world: World,
): { fight: Fight; events: TimeEvent[] } {
  const { do: move, ticks, id, name, hidden, only, ambush, other, underway } = readFields(MOVE_FIELDS, given);
  const { order } = world.config;
  if (
    ambush &&
    (before.step || before.now || !order.surprise || !fighters.some(({ side, out }) => side === ambush && !out))
  )
    throw refusal("noSurprise");
  const opened = ambush ? { ...before, ambush, slots: before.slots.filter(({ kind }) => kind === "event") } : before;
  const progress = new MoveInProgress(seat(copyOfFight(opened), fighters, world), fighters);
  const { fight, up } = progress;
  const { step } = before;
  if (!step && move !== "next") throw refusal("notBegun");
  if (move === "resume" && !isStalled(fight, fighters)) return { fight, events: [] };
  fight.step += 1;
  switch (move) {
    case "resume":
    case "next":
      if (up?.kind === "turn" && only.length && progress.recordActed(only)) break;
      progress.endTurn(ticks ?? order.coolDown(world));
      progress.startNextTurn(order);
      break;
    case "wait":
      if (order.swaps) throw refusal("noDelay");
      if (up && !mayDelay(fight, fighters, only.length ? only : up.members)) throw refusal("sharedDelay");
      if (up && ticks) up.at = fight.now + ticks;
      else if (up && order.rounds) progress.delay(up);
      else throw refusal("noWait");
      progress.startNextTurn(order);
      break;
    case "swap": {
      if (!order.swaps) throw refusal("noSwaps");
      agreeToSwap(fight, fighters, id, other);
      const atRoundStart =
        !underway && !fight.acted.length && fight.slots.every(({ kind, at }) => kind !== "turn" || at <= fight.now);
      if (!atRoundStart || !fight.swaps.some(({ agreed }) => agreed)) break;
      applySwaps(fight);
      progress.startNextTurn(order);
      break;
    }
    case "unswap":
      fight.swaps = fight.swaps.filter((swap) => !isInSwap(swap, id));
      break;
    case "handle": {
      const movement = fight.slots.find(({ kind, members }) => kind === "movement" && members.includes(id));
      if (!movement && !up?.members.includes(id)) throw refusal("noMovement");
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
      progress.remove(id);
      if (id === up?.id) progress.startNextTurn(order);
  }
  return { fight, events: progress.events };
}
