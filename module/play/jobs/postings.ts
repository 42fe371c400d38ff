import {
  attempt,
  checkPaid,
  checkRefund,
  Complaint,
  receiptIn,
  Refusal,
  standingOf,
  text,
  type Books,
  type Posting,
} from "@fourfold/rules";
import { automaticRows } from "../automatic";
import { postingsOf, recompute, requirePosted, type Posted } from "../cards";
import { requireCreature, sameCreature } from "../cast";
import { booksOf } from "../books";
import { checkClock, checkOwner, commit } from "../commit";
import { isCancelled } from "../offers";
import { partiesTo, sealed } from "../seal";
import { mirrorStatuses } from "../statuses";
import { maySee } from "../viewer";
import type { PostingJob } from "./job";

/** The books of everyone whom these postings touch or have touched. */
export function booksFor({ played, card }: Posted, postings: Posting[]): Books {
  const subjects = partiesTo(postings).map(requireCreature);
  const others = postings.flatMap(({ subject, key }) => receiptIn(requireCreature(subject).ledger, key)?.others ?? []);
  return booksOf(
    played,
    [...new Set([...subjects, ...others.flatMap((id) => sameCreature(id) ?? [])])],
    card.inputs.creatures,
  );
}

export function checkRights(sender: User.Implementation, postings: Posting[]): void {
  for (const id of partiesTo(postings)) checkOwner(sender, id);
  for (const { changes } of postings) checkClock(sender, changes);
}

/** A creature that is gone, or has forgotten the card, counts as `otherwise`. */
const appliedOr =
  (otherwise: boolean) =>
  (posting: Posting): boolean => {
    const ledger = sameCreature(posting.subject)?.ledger;
    const standing = ledger ? standingOf(ledger, posting) : "forgotten";
    return standing === "forgotten" ? otherwise : standing === "applied";
  };

/** Gives whether a listener let it go ahead. */
export const announce = (posting: Posting): boolean =>
  Hooks.call("fourfold.preApply", posting, requireCreature(posting.subject).parent);

export function announceApplied({ subject, key }: Posting): void {
  const { ledger, parent } = requireCreature(subject);
  const receipt = receiptIn(ledger, key);
  if (receipt) Hooks.callAll("fourfold.applied", receipt, parent);
}

/** One row at a time, each against its creature as it is then. A row that cannot be applied does not hold up the rest. */
async function apply(posted: Posted, postings: Posting[], sender: User.Implementation): Promise<void> {
  const failures: Complaint[] = [];
  const automatic = posted.message.author?.id === sender.id ? automaticRows(posted) : [];
  for (const posting of postings) {
    const books = attempt(() => {
      if (!automatic.some(({ key }) => key === posting.key)) checkRights(sender, [posting]);
      if (!posted.message.author?.isGM) checkPaid(posted.cause, posted.card.outcome, posting, appliedOr(true));
      const draft = booksFor(posted, [posting]);
      if (draft.isApplied(posting) || !announce(posting)) return undefined;
      draft.apply(posting);
      return draft;
    });
    if (books instanceof Complaint) failures.push(books);
    else if (books) await commit(books).then(() => announceApplied(posting));
  }
  if (failures[0]) throw failures[0];
}

async function undo(posted: Posted, postings: Posting[], anyway: boolean): Promise<void> {
  const books = booksFor(posted, postings);
  const applied = postings.filter((posting) => books.isApplied(posting));
  for (const posting of (applied.length ? applied : postings).toReversed()) books.undo(posting, anyway);
  await commit(books);
}

export async function runPostingJob(
  { action, card, keys, anyway = false }: PostingJob,
  sender: User.Implementation,
): Promise<void> {
  const posted = requirePosted(card);
  const outcome = recompute(posted.card);
  const postings = postingsOf(sealed(posted.cause, posted.card), outcome).filter(({ key }) => keys.includes(key));
  // A blind card's author still pays for it, and takes what they dealt themselves.
  const paying = action === "apply" && posted.message.author?.id === sender.id;
  if (!sender.isGM && !paying && !maySee(posted.message, sender)) throw new Refusal(text("refusal.noCard"));
  // A player's card must not show the GM one thing and do another.
  const honest =
    posted.message.author?.isGM || JSON.stringify(outcome.rows) === JSON.stringify(posted.card.outcome.rows);
  if (action === "apply" && !honest) throw new Refusal(text("refusal.stale"));
  if (action === "apply" && isCancelled(posted)) throw new Refusal(text("refusal.cancelled"));
  if (action === "apply") {
    // Icons follow after the whole job, so an apply that was cut off has left its first rows without theirs.
    for (const { subject } of postingsOf(posted.cause, outcome).filter(appliedOr(false)))
      mirrorStatuses(sameCreature(subject)?.parent, game.user.id);
    return apply(posted, postings, sender);
  }
  if (!postings.length) throw new Refusal(text("refusal.notApplied"));
  checkRights(sender, postings);
  if (!sender.isGM) checkRefund(posted.cause, outcome, postings, appliedOr(false));
  return undo(posted, postings, anyway && sender.isGM);
}
