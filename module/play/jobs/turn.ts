import { makeMove, Refusal, resolve, rowPostings, SECONDS, text, type Moment, type Move } from "@fourfold/rules";
import { modelOfActor } from "../../data/creature-model";
import { write } from "../../data/write";
import { postedOf } from "../cards";
import { involvedIn } from "../involved";
import { booksOf } from "../books";
import { RollFeed } from "../dice";
import { cardsOfTurn, coolDownIn, membersOf, setInitiative, standingIn, type Standing } from "../fights";
import { post } from "../post";
import { spare } from "../spare";
import type { TurnJob } from "./job";
import { runPostingJob } from "./postings";

/** A player ends or delays their own part of a turn, and speaks for their own creature. The rest is the GM's. */
function allowed(
  combat: Combat.Implementation,
  { up, world }: Standing,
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
  return world.table.order.rounds ? { ...move, only: asked } : move;
}

/** Keeps the rounds on whole rounds of game time, by which a reaction knows that its round is over. */
async function alignClock({ fight, world }: Standing): Promise<void> {
  const { rounds, secondsPerTick: length } = world.table.order;
  const behind = (((fight.told.second - game.time.worldTime) % length) + length) % length;
  if (rounds && behind) await game.time.advance(behind);
}

/** Runs `startTurn` or `endTurn`, with a card only where it changes or offers something. */
async function pass(combatant: Combatant.Implementation, moment: Moment): Promise<void> {
  if (moment === "start")
    await spare("a fresh ruler", () => combatant.combat?.clearMovementHistories([combatant]))?.catch(console.error);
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
  const underway = move.do === "swap" && cardsOfTurn(combat, standing).length > 0;
  const ticks = move.ticks ?? (move.do === "next" ? coolDownIn(combat, standing) : undefined);
  const { fight, events } = makeMove(
    standing.fight,
    standing.fighters,
    { ...allowed(combat, standing, move, sender), ticks, underway },
    standing.world,
  );
  const turned = fight.current !== standing.fight.current || fight.now !== standing.fight.now;
  if (turned && move.do !== "back") fight.since = game.messages.contents.at(-1)?.timestamp;
  const members = fight.slots.find(({ id }) => id === fight.current)?.members;
  const turn = combat.turns.findIndex(({ id, isDefeated }) => !isDefeated && members?.includes(id ?? ""));
  const round = 1 + Math.floor((fight.now * standing.world.table.order.secondsPerTick) / SECONDS.rounds);
  // Saved first, so that nothing can happen twice. One string, since Foundry would merge an object.
  await write(combat, {
    round,
    turn: turn < 0 ? null : turn,
    "flags.fourfold.fight": JSON.stringify(fight),
  });
  await setInitiative(combat, standing.fighters);
  // The time of a self-check must not run out anyone's conditions.
  const timed = !combat.getFlag("fourfold", "selfCheck");
  if (timed) await alignClock(standing);
  const failures: unknown[] = [];
  for (const event of events) {
    // One creature's bad rule does not cost the others their turn's effects.
    if (!("seconds" in event))
      for (const one of membersOf(combat, [event.fighter]))
        await pass(one, event.moment).catch((error: unknown) => failures.push(error));
    else if (timed) await game.time.advance(event.seconds);
    Hooks.callAll("fourfold.timeEvent", event, combat);
  }
  if (failures.length) throw failures[0];
}
