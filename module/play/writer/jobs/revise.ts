import type { RecordedRoll } from "@fourfold/rules";
import { gameOf, isCost, Refusal, RollRevision, same, text, type Outcome } from "@fourfold/rules";
import { cardOf } from "../../../data/card-model";
import { automaticRows } from "../../cards/auto-apply";
import { initiativeEditsAfter, isInitiativeLocked } from "../../combat/initiative";
import { participantOf, requireCreature } from "../../creatures/lookup";
import { givenFaces, RollFeed } from "../../rolling/dice";
import { checkGame } from "../../rolling/context";
import { checkOwner } from "../../users/permissions";
import type { JobResult, Work } from "../write-entry";
import { applyEach } from "./apply";
import { partOf, requireCard } from "./headings";
import type { ReviseJob } from "./job";

function checkMayRevise(job: ReviseJob, { sender }: Work, { entry, step }: ReturnType<typeof requireCard>): void {
  const { alteration, override, targets, amends, anyway } = job;
  if (!sender.isGM && (override || targets || alteration?.anyway)) throw new Refusal(text("refusal.gmOnly"));
  if (alteration) checkOwner(sender, alteration.who ?? "");
  if (alteration && !(anyway && sender.isGM) && isInitiativeLocked(entry, step))
    throw new Refusal(text("turns.refusal.settled"), true);
  if (targets) checkGame(gameOf(step.rules.game), targets.ids.map(requireCreature));
  if (!amends) return;
  const offer = step.roll.effects.offers.find((one) => same(one.amends, amends));
  if (!offer) throw new Refusal(text("refusal.offerTaken"));
  if (offer.gmOnly && !sender.isGM) throw new Refusal(text("refusal.gmOnly"));
  checkOwner(sender, offer.command.who ?? "");
}

/** The roll as the job would leave it. Whoever asks runs this first, to roll its dice, and the writer runs it again. */
export async function revisedRoll(
  job: ReviseJob,
  work: Work,
  feed: RollFeed,
): Promise<{ roll: RecordedRoll; outcome?: Outcome }> {
  checkMayRevise(job, work, requireCard(job.card, work));
  const revision = new RollRevision(work.draft, job.card, job, job.alteration, job.anyway && work.sender.isGM);
  if (revision.rescaled) return { roll: revision.rescaled };
  const dice = await feed.feed((fresh) => revision.dice(fresh));
  const outcome = await feed.feed((rolled) => revision.resolve(rolled), dice);
  feed.checkAllUsed();
  return { roll: revision.rollOf(outcome), outcome };
}

export async function runReviseJob(job: ReviseJob, work: Work): Promise<JobResult> {
  const { draft, sender } = work;
  const { card: id, targets } = job;
  const feed = new RollFeed(false, job.rolls, givenFaces(job.faces, sender));
  const { roll, outcome } = await revisedRoll(job, work, feed);
  const { entry, step } = requireCard(id, work);
  const message = game.messages.get(id);
  const old = cardOf(message);

  draft.revise(id, roll, { withLater: job.withLater && sender.isGM });
  if (outcome) draft.outcomes.set(id, outcome);
  if (outcome && old) draft.edit(initiativeEditsAfter(roll.command, old.outcome, outcome));

  // A row that was waiting or undone stays so. Only one that has just come to deal damage is applied unasked.
  const fresh = roll.effects.changeSets.filter(
    ({ key }) => !isCost(key) && !step.roll.effects.changeSets.some((one) => one.key === key),
  );
  const world = draft.worldBefore(id);
  const author = game.users.get(entry.user) ?? sender;
  const automatic =
    outcome && message
      ? automaticRows(draft.history, { id, world, outcome, answers: step.answers, message, author }, fresh)
      : [];
  const chosen = roll.effects.changeSets.filter(({ key, subject }) => !isCost(key) && targets?.ids.includes(subject));
  const failure = applyEach([...new Set([...chosen, ...automatic])], work, {
    nearby: step.nearby,
    unchecked: automatic,
  });

  const added = (targets?.ids ?? []).filter((one) => !old?.participants.some((known) => known.id === one));
  const participants = [...(old?.participants ?? []), ...added.map(requireCreature).map(participantOf)];
  const changes = { participants, ...(job.faces?.length && { givenDice: true }) };
  return { heading: partOf(entry), card: { id, changes, rolls: feed.serialized }, failure };
}
