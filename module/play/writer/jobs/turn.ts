import {
  compare,
  makeMove,
  Refusal,
  SECONDS,
  text,
  UserError,
  type Edit,
  type Fight,
  type Move,
  type TimeEvent,
} from "@fourfold/rules";
import { modelOfActor } from "../../../data/creature-model";
import { storedFight } from "../../../data/fight-model";
import type { MessageData } from "../../cards/post";
import {
  combatStateOf,
  commandsOfTurn,
  coolDownIn,
  initiativeEdit,
  membersOf,
  turnIn,
  type CombatState,
} from "../../combat/state";
import { announceEvents, announceMove } from "../../combat/turn-events";
import { storedHistory } from "../../history/stored-history";
import type { JobResult, Work } from "../write-entry";
import { runAutomatic } from "./automatic";
import { turnHeading } from "../../history/turn-heading";
import type { TurnJob } from "./job";

/** A player ends or delays their own part of a turn, and speaks for their own creature. The rest is the GM's. */
function allowed(
  combat: Combat.Implementation,
  { up, world }: CombatState,
  move: Move,
  sender: User.Implementation,
): Move {
  if (sender.isGM) return move;
  const ownTurn = move.do === "wait" || (move.do === "next" && move.ticks === undefined);
  const ids = ownTurn ? up?.members : ["handle", "swap", "unswap"].includes(move.do) ? [move.id ?? ""] : [];
  const own = membersOf(combat, ids)
    .filter(({ actor }) => actor?.testUserPermission(sender, "OWNER"))
    .map(({ id }) => id ?? "");
  const asked = move.only?.length ? own.filter((id) => move.only?.includes(id)) : own;
  if (!asked.length) throw new Refusal(text("turns.refusal.notYours"));
  return world.config.order.rounds ? { ...move, only: asked } : move;
}

/** The seconds that keep the rounds on whole rounds of game time, by which a reaction knows that its round is over. */
function secondsBehind({ fight, world }: CombatState): number {
  const { rounds, secondsPerTick: length } = world.config.order;
  return rounds ? (((fight.told.second - world.now) % length) + length) % length : 0;
}

const roundAt = (second: number): number => 1 + Math.floor(second / SECONDS.rounds);

/** Throws if the fight is gone, or has moved on since the asker saw it. */
export function requireCombat(id: string, step?: number): [Combat.Implementation, CombatState] {
  if (!game.user.isGM) throw new Refusal(text("refusal.noGm"));
  const combat = game.combats.get(id);
  const state = combat && combatStateOf(combat);
  if (!combat || !state || (step ?? state.fight.step) !== state.fight.step)
    throw new Refusal(text("turns.refusal.movedOn"));
  return [combat, state];
}

function editsFor(combat: Combat.Implementation, state: CombatState, fight: Fight, round: number): Edit[] {
  const moved = compare(combat.uuid, { system: { fight: storedFight(combat) } }, { system: { fight } });
  // The first move notes every initiative, so that none of them can be undone from under the fight.
  const initiatives = state.fighters
    .filter(({ id, initiative }) => !state.fight.step || combat.combatants.get(id)?.initiative !== initiative)
    .map(({ id, initiative }) => initiativeEdit(combat, id, initiative));
  return [...moved, { doc: combat.uuid, path: ["round"], to: round }, ...initiatives];
}

/** Passes the time of a move, and starts and ends its turns. One creature's bad rule does not stop the others'. */
async function playEvents(
  combat: Combat.Implementation,
  state: CombatState,
  events: TimeEvent[],
  work: Work,
): Promise<Pick<JobResult, "messages" | "failure">> {
  // The time of a self-check must not run out anyone's conditions.
  const pass = (seconds: number): void => work.draft.passTime(combat.getFlag("fourfold", "selfCheck") ? 0 : seconds);
  const messages: MessageData[] = [];
  let failure: UserError | undefined;
  pass(secondsBehind(state));
  for (const event of events) {
    if ("seconds" in event) pass(event.seconds);
    if (!("moment" in event)) continue;
    const { actor, hidden } = combat.combatants.get(event.fighter) ?? {};
    if (!actor || !modelOfActor(actor)) continue;
    try {
      messages.push(...(await runAutomatic({ do: `${event.moment}Turn`, who: actor.uuid }, Boolean(hidden), work)));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      failure ??= error;
    }
  }
  return { messages, failure };
}

/** It needs no card, since the tracker shows it. */
async function standUp(combatant: Combatant.Implementation | undefined, work: Work): Promise<void> {
  const { actor, hidden } = combatant ?? {};
  if (actor)
    await runAutomatic({ do: "condition", to: [actor.uuid], id: "prone", active: false }, Boolean(hidden), work);
}

export async function runTurnJob(job: TurnJob, work: Work): Promise<JobResult> {
  const { draft, sender } = work;
  const { move } = job;
  const [combat, state] = requireCombat(job.combat, ["next", "wait"].includes(move.do) ? job.step : undefined);
  const underway = move.do === "swap" && commandsOfTurn(combat, state).length > 0;
  const ticks = move.ticks ?? (move.do === "next" ? coolDownIn(combat, state) : undefined);
  const { fight, events } = makeMove(
    state.fight,
    state.fighters,
    { ...allowed(combat, state, move, sender), ticks, underway },
    state.world,
  );
  const turned = fight.current !== state.fight.current || fight.now !== state.fight.now;
  const round = roundAt(fight.now * state.world.config.order.secondsPerTick);
  const lastRound = combat.started ? roundAt(state.fight.told.second) : 0;
  if (turned) {
    fight.since = storedHistory().nextNumber;
    announceMove(combat, { round, turn: turnIn(combat, fight) }, 1);
  }
  draft.edit(editsFor(combat, state, fight, round), { strict: true });
  if (job.standsUp && move.do === "handle") await standUp(combat.combatants.get(move.id ?? ""), work);
  return {
    ...(await playEvents(combat, state, events, work)),
    heading: turnHeading(combat, move, fight, state),
    after: () => announceEvents(combat, events, lastRound),
  };
}
