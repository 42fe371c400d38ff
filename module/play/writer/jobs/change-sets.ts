import {
  attempt,
  checkPaid,
  checkRefund,
  receiptIn,
  Refusal,
  standingOf,
  text,
  UserError,
  type ChangeSet,
  type WorldWithReceipts,
} from "@fourfold/rules";
import { automaticRows } from "../../cards/auto-apply";
import { isCancelled } from "../../cards/offers";
import { changeSetsOf, recompute, requirePosted, type PostedCard } from "../../cards/posted-card";
import { loadWorld } from "../../creatures/load-world";
import { requireCreature, findCreature } from "../../creatures/lookup";
import { mirrorStatuses } from "../../creatures/statuses";
import { checkOwner } from "../../users/permissions";
import { maySee } from "../../users/viewer";
import { checkClock, commit } from "../commit";
import { partiesTo, sealed } from "../seal";
import type { ChangeSetJob } from "./job";

/** Loads every creature that these change sets affect or have affected. */
export function loadWorldFor({ gameRules, card }: PostedCard, changeSets: ChangeSet[]): WorldWithReceipts {
  const subjects = partiesTo(changeSets).map(requireCreature);
  const others = changeSets.flatMap(
    ({ subject, key }) => receiptIn(requireCreature(subject).ledger, key)?.others ?? [],
  );
  return loadWorld(
    gameRules,
    [...new Set([...subjects, ...others.flatMap((id) => findCreature(id) ?? [])])],
    card.inputs.creatures,
  );
}

export function checkRights(sender: User.Implementation, changeSets: ChangeSet[]): void {
  for (const id of partiesTo(changeSets)) checkOwner(sender, id);
  for (const { changes } of changeSets) checkClock(sender, changes);
}

/** A creature that is gone, or has forgotten the card, counts as `otherwise`. */
const appliedOr =
  (otherwise: boolean) =>
  (changeSet: ChangeSet): boolean => {
    const ledger = findCreature(changeSet.subject)?.ledger;
    const status = ledger ? standingOf(ledger, changeSet) : "forgotten";
    return status === "forgotten" ? otherwise : status === "applied";
  };

/** Gives whether a listener let it go ahead. */
export const announce = (changeSet: ChangeSet): boolean =>
  Hooks.call("fourfold.preApply", changeSet, requireCreature(changeSet.subject).parent);

export function announceApplied({ subject, key }: ChangeSet): void {
  const { ledger, parent } = requireCreature(subject);
  const receipt = receiptIn(ledger, key);
  if (receipt) Hooks.callAll("fourfold.applied", receipt, parent);
}

/** One row at a time, each against its creature as it is then. A row that cannot be applied does not hold up the rest. */
async function apply(posted: PostedCard, changeSets: ChangeSet[], sender: User.Implementation): Promise<void> {
  const failures: UserError[] = [];
  const automatic = posted.message.author?.id === sender.id ? automaticRows(posted) : [];
  for (const changeSet of changeSets) {
    const loaded = attempt(() => {
      if (!automatic.some(({ key }) => key === changeSet.key)) checkRights(sender, [changeSet]);
      if (!posted.message.author?.isGM) checkPaid(posted.cause, posted.card.outcome, changeSet, appliedOr(true));
      const draft = loadWorldFor(posted, [changeSet]);
      if (draft.isApplied(changeSet) || !announce(changeSet)) return undefined;
      draft.apply(changeSet);
      return draft;
    });
    if (loaded instanceof UserError) failures.push(loaded);
    else if (loaded) await commit(loaded).then(() => announceApplied(changeSet));
  }
  if (failures[0]) throw failures[0];
}

async function undo(posted: PostedCard, changeSets: ChangeSet[], anyway: boolean): Promise<void> {
  const loaded = loadWorldFor(posted, changeSets);
  const applied = changeSets.filter((changeSet) => loaded.isApplied(changeSet));
  for (const changeSet of (applied.length ? applied : changeSets).toReversed()) loaded.undo(changeSet, anyway);
  await commit(loaded);
}

export async function runChangeSetJob(
  { action, card, keys, anyway = false }: ChangeSetJob,
  sender: User.Implementation,
): Promise<void> {
  const posted = requirePosted(card);
  const outcome = recompute(posted.card);
  const changeSets = changeSetsOf(sealed(posted.cause, posted.card), outcome).filter(({ key }) => keys.includes(key));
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
    for (const { subject } of changeSetsOf(posted.cause, outcome).filter(appliedOr(false)))
      mirrorStatuses(findCreature(subject)?.parent, game.user.id);
    return apply(posted, changeSets, sender);
  }
  if (!changeSets.length) throw new Refusal(text("refusal.notApplied"));
  checkRights(sender, changeSets);
  if (!sender.isGM) checkRefund(posted.cause, outcome, changeSets, appliedOr(false));
  return undo(posted, changeSets, anyway && sender.isGM);
}
