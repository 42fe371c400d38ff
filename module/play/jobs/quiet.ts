import { Refusal, resolve, text, type Books, type Outcome } from "@fourfold/rules";
import { worldGame } from "../../data/settings";
import { postingsOf } from "../cards";
import { requireCreature } from "../cast";
import { castOf } from "../involved";
import { booksOf } from "../books";
import { commit } from "../commit";
import { nextNumber } from "../log";
import type { QuietJob } from "./job";
import { announce, announceApplied, checkRights } from "./postings";

export async function runQuietJob(job: QuietJob, sender: User.Implementation): Promise<void> {
  const { command, ids } = castOf(job.command);
  if ((command.anyway || command.overrides) && !sender.isGM) throw new Refusal(text("refusal.gmOnly"));
  const models = ids.map(requireCreature);
  const books = booksOf(models[0]?.game ?? worldGame(), models);
  const answer = resolve(books.world, command, []);
  if (!("done" in answer)) throw new Refusal("refused" in answer ? answer.refused : text("refusal.needsCard"));
  await applyQuietly(books, answer.done, sender);
}

/** Applies all of an outcome, with no card. */
export async function applyQuietly(books: Books, outcome: Outcome, sender: User.Implementation): Promise<void> {
  const postings = postingsOf({ id: foundry.utils.randomID(), title: outcome.title, at: nextNumber() }, outcome);
  checkRights(sender, postings);
  const allowed = postings.filter(announce);
  for (const posting of allowed) books.apply(posting);
  await commit(books);
  allowed.forEach(announceApplied);
}
