import { makeMove, Refusal, resolve, rowPostings, SECONDS, text, type Moment } from "@fourfold/rules";
import { modelOfActor } from "../../data/creature-model";
import { write } from "../../data/write";
import { postedOf } from "../cards";
import { booksOf, involvedIn } from "../cast";
import { RollFeed } from "../dice";
import { coolDownIn, membersOf, standingIn, type Standing } from "../fights";
import { post } from "../post";
import type { TurnJob } from "./job";
import { runPostingJob } from "./postings";

/** A player ends or delays their own turn, and marks their own creature. The rest is the GM's. */
function checkMover(
  combat: Combat.Implementation,
  { up }: Standing,
  { move }: TurnJob,
  sender: User.Implementation,
): void {
  const ownTurn = move.do === "wait" || (move.do === "next" && move.ticks === undefined);
  const ids = ownTurn ? up?.members : move.do === "react" || move.do === "handle" ? [move.id ?? ""] : [];
  const owns = membersOf(combat, ids).some(({ actor }) => actor?.testUserPermission(sender, "OWNER"));
  if (!sender.isGM && (!owns || move.anyway)) throw new Refusal(text("turns.refusal.notYours"));
}

/** Runs `startTurn` or `endTurn`, with a card only where it changes or offers something. */
async function pass(combatant: Combatant.Implementation, moment: Moment): Promise<void> {
  if (moment === "start") await combatant.combat?.clearMovementHistories([combatant]);
  const model = modelOfActor(combatant.actor);
  if (!model) return;
  const who = model.parent.uuid;
  const { world } = booksOf(model.game, [model, ...involvedIn(`${moment}Turn`, model)]);
  const [command, feed] = [{ do: `${moment}Turn`, who }, new RollFeed(false)];
  const outcome = await feed.feed((dice) => resolve(world, command, dice));
  if (!outcome.rows.some(({ changes, offers }) => changes.length || offers.length)) return;
  const posted = postedOf(await post(world, command, outcome, feed.rolls, combatant.hidden ? "gm" : "public", {}));
  if (!posted) return;
  const keys = rowPostings(posted.cause, outcome).map(({ key }) => key);
  await runPostingJob({ action: "apply", card: posted.cause.id, keys }, game.user);
}

export async function runTurnJob(job: TurnJob, sender: User.Implementation): Promise<void> {
  if (!game.user.isGM) throw new Refusal(text("refusal.noGm"));
  const combat = game.combats.get(job.combat);
  const standing = combat && standingIn(combat);
  const { move } = job;
  const changesTurn = ["next", "wait", "back"].includes(move.do);
  if (!combat || !standing || (changesTurn && standing.fight.step !== job.step))
    throw new Refusal(text("turns.refusal.movedOn"));
  checkMover(combat, standing, job, sender);
  const ticks = move.ticks ?? (move.do === "next" ? coolDownIn(combat, standing) : undefined);
  const { fight, events } = makeMove(standing.fight, standing.fighters, { ...move, ticks }, standing.world);
  if (changesTurn && move.do !== "back") fight.since = game.messages.contents.at(-1)?.timestamp;
  const members = fight.slots.find(({ id }) => id === fight.current)?.members;
  const turn = combat.turns.findIndex(({ id, isDefeated }) => !isDefeated && members?.includes(id ?? ""));
  const round = 1 + Math.floor((fight.now * standing.world.table.order.secondsPerTick) / SECONDS.rounds);
  // Saved first, so that nothing can happen twice. One string, since Foundry would merge an object.
  await write(combat, {
    round,
    turn: turn < 0 ? null : turn,
    "flags.fourfold.fight": JSON.stringify(fight),
  });
  const failures: unknown[] = [];
  for (const event of events) {
    if ("seconds" in event) await game.time.advance(event.seconds);
    // One creature's bad rule does not cost the others their turn's effects.
    else
      for (const one of membersOf(combat, [event.fighter]))
        await pass(one, event.moment).catch((error: unknown) => failures.push(error));
    Hooks.callAll("fourfold.timeEvent", event, combat);
  }
  if (failures.length) throw failures[0];
}
