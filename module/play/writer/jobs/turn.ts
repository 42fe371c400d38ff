import { isStalled, makeMove, Refusal, SECONDS, text, type Move } from "@fourfold/rules";
import { write } from "../../../data/write";
import {
  cardsOfTurn,
  coolDownIn,
  membersOf,
  setInitiative,
  combatStateOf,
  turnIn,
  type CombatState,
} from "../../combat/state";
import { nextNumber } from "../../cards/chat-log";
import { announceMove, triggerRegions } from "../../combat/turn-events";
import type { TurnJob } from "./job";
import { passTurn } from "./pass-turn";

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

/** Keeps the rounds on whole rounds of game time, by which a reaction knows that its round is over. */
async function alignClock({ fight, world }: CombatState): Promise<void> {
  const { rounds, secondsPerTick: length } = world.config.order;
  const behind = (((fight.told.second - game.time.worldTime) % length) + length) % length;
  if (rounds && behind) await game.time.advance(behind);
}

export async function runTurnJob(job: TurnJob, sender: User.Implementation): Promise<void> {
  if (!game.user.isGM) throw new Refusal(text("refusal.noGm"));
  const combat = game.combats.get(job.combat);
  const state = combat && combatStateOf(combat);
  const { move } = job;
  const changesTurn = ["next", "wait", "back"].includes(move.do);
  if (!combat || !state || (changesTurn && state.fight.step !== job.step))
    throw new Refusal(text("turns.refusal.movedOn"));
  const underway = move.do === "swap" && cardsOfTurn(combat, state).length > 0;
  const ticks = move.ticks ?? (move.do === "next" ? coolDownIn(combat, state) : undefined);
  const { fight, events } = makeMove(
    state.fight,
    state.fighters,
    { ...allowed(combat, state, move, sender), ticks, underway },
    state.world,
  );
  const turned = fight.current !== state.fight.current || fight.now !== state.fight.now;
  if (turned && move.do !== "back") fight.since = nextNumber() - 1;
  const roundAt = (second: number): number => 1 + Math.floor(second / SECONDS.rounds);
  const update = {
    round: roundAt(fight.now * state.world.config.order.secondsPerTick),
    turn: turnIn(combat, fight),
  };
  // Going back leaves `told`, so no round starts twice.
  const lastRound = combat.started ? roundAt(state.fight.told.second) : 0;
  if (turned) announceMove(combat, update, move.do === "back" ? -1 : 1);
  // Saved first, so that nothing can happen twice.
  await write(combat, { ...update, "flags.fourfold.fight": JSON.stringify(fight) });
  await setInitiative(combat, state.fighters);
  // The time of a self-check must not run out anyone's conditions.
  const timed = !combat.getFlag("fourfold", "selfCheck");
  if (timed) await alignClock(state);
  const failures: unknown[] = [];
  await triggerRegions(combat, events, lastRound);
  for (const event of events) {
    // One creature's bad rule does not cost the others their turn's effects.
    if (!("seconds" in event))
      for (const one of membersOf(combat, [event.fighter]))
        await passTurn(one, event.moment).catch((error: unknown) => failures.push(error));
    else if (timed) await game.time.advance(event.seconds);
    Hooks.callAll("fourfold.timeEvent", event, combat);
  }
  if (failures.length) throw failures[0];
}

/** After combatants have changed. It calls the next if the one who was up has `left`, and keeps Foundry's `turn` on whoever is up. */
export async function afterCombatantsChange(combat: Combat.Implementation, left: boolean): Promise<void> {
  const { fight, fighters } = combatStateOf(combat);
  if (!fight.step || !game.combats.has(combat.id ?? "")) return;
  if (left && isStalled(fight, fighters))
    return runTurnJob({ action: "turn", combat: combat.id ?? "", step: fight.step, move: { do: "resume" } }, game.user);
  const turn = turnIn(combat, fight);
  if (turn !== combat.turn) await write(combat, { turn });
}
