import type { TimeEvent } from "@fourfold/rules";
import { unchecked } from "../../data/write";
import { membersOf } from "./state";
import { logIfFails } from "../../log-if-fails";

type RegionEvent = `TOKEN_${"TURN" | "ROUND"}_${"START" | "END"}`;

/** The private method of Foundry's RegionDocument that an open-source module also calls to fire these events. */
interface Triggered {
  _triggerEvent(name: string, data: object): Promise<void>;
}

/** Calls the hook that Foundry would call before it saves this move. */
export function announceMove(
  combat: Combat.Implementation,
  update: { round: number; turn: number | null },
  direction: 1 | -1,
): void {
  const [data, options] = [unchecked({ ...update }), unchecked({ direction })];
  if (!combat.started) Hooks.callAll("combatStart", combat, data);
  else if (update.round === combat.round) Hooks.callAll("combatTurn", combat, data, options);
  else Hooks.callAll("combatRound", combat, data, options);
}

async function trigger(event: RegionEvent, combatants: Combatant.Implementation[], round: number): Promise<void> {
  for (const combatant of combatants) {
    const { combat, token } = combatant;
    const data = { token, combatant, combat, round, turn: combat?.turns.indexOf(combatant), skipped: false };
    for (const region of token?.regions ?? []) {
      const triggered: Triggered = unchecked(region);
      await logIfFails("a Region's turn triggers", () =>
        triggered._triggerEvent(CONST.REGION_EVENTS[event], data),
      )?.catch(console.error);
    }
  }
}

/**
 * Fires turn and round events on the Regions that combatants stand in. `lastRound` is the last round that they were
 * fired for.
 */
async function triggerRegions(combat: Combat.Implementation, events: TimeEvent[], lastRound: number): Promise<void> {
  const { round, turns: everyone } = combat;
  const those = (moment: string): Combatant.Implementation[] =>
    membersOf(
      combat,
      events.flatMap((event) => ("moment" in event && event.moment === moment ? [event.fighter] : [])),
    );
  await trigger("TOKEN_TURN_END", those("end"), lastRound);
  if (round > lastRound && lastRound) await trigger("TOKEN_ROUND_END", everyone, lastRound);
  if (round > lastRound) await trigger("TOKEN_ROUND_START", everyone, round);
  await trigger("TOKEN_TURN_START", those("start"), round);
}

/** Tells Regions, modules and the ruler of the turns and the time that a move has passed. */
export async function announceEvents(
  combat: Combat.Implementation,
  events: TimeEvent[],
  lastRound: number,
): Promise<void> {
  await triggerRegions(combat, events, lastRound);
  const starting = membersOf(
    combat,
    events.flatMap((event) => ("moment" in event && event.moment === "start" ? event.fighter : [])),
  );
  if (starting.length)
    await logIfFails("a fresh ruler", () => combat.clearMovementHistories(starting))?.catch(console.error);
  for (const event of events) Hooks.callAll("fourfold.timeEvent", event, combat);
}
