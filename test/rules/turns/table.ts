import { describeTick, lineUp, makeMove, NEW_FIGHT, type Fighter, type Move, type TimeEvent } from "@fourfold/rules";
import { say, worldOf } from "../harness";

export const next: Move = { do: "next" };

export const hero = (id: string, initiative: number | null, more: Partial<Fighter> = {}): Fighter => ({
  id,
  side: "party",
  initiative,
  lead: 0,
  tieBreak: 0,
  out: false,
  keeps: 0,
  ...more,
});
export const foe = (id: string, initiative: number | null, more = {}) =>
  hero(id, initiative, { side: "enemies", ...more });

/** Where a fight stands after these moves. */
export function fightIn(order: string, fighters: Fighter[], moves: Move[], game = "realms") {
  const world = worldOf({}, { game, order });
  let fight = NEW_FIGHT;
  const events: TimeEvent[] = [];
  for (const move of moves) {
    const made = makeMove(fight, fighters, move, world);
    fight = made.fight;
    events.push(...made.events);
  }
  return {
    fight,
    keys: events.map(({ key }) => key),
    order: lineUp(fight, fighters)
      .map(({ members }) => members.join("+"))
      .join(" "),
    round: say(describeTick(fight, world.config.order, fight.now)),
  };
}
