import { cardIn, FORMAT, type ChangeSet } from "@fourfold/rules";
import { formatOf } from "../../data/format";
import type { UndoTarget } from "../../data/request-models";
import { changeSetOf, type PostedCard } from "../../play/cards/posted-card";
import { savesOf } from "../../play/cards/saves";
import { findCreature } from "../../play/creatures/lookup";
import { mayUndo, stepsToUndo } from "../../play/history/rights";
import { storedHistory, worldHistory } from "../../play/history/stored-history";

type ChangeSetStatus = "applied" | "pending" | "undone" | "gone" | "forgotten" | "writing";

export function statusOf({ key, subject }: ChangeSet): ChangeSetStatus {
  const { history, unfinished } = storedHistory();
  const step = history.command(cardIn(key));
  if (!findCreature(subject)) return "gone";
  if (step) return step.undone ? "undone" : history.applied(key) ? "applied" : "pending";
  const isWriting = unfinished.some(({ entry }) => entry.steps.some(({ id }) => id === cardIn(key)));
  // An older world's cards join the history when a GM first opens it.
  return isWriting || formatOf(game.messages.get(cardIn(key)) ?? {}) < FORMAT ? "writing" : "forgotten";
}

export const mayChange = ({ subject }: ChangeSet): boolean =>
  game.user.isGM || Boolean(findCreature(subject)?.parent.isOwner);

/** Whether this user's Undo would only ask the GM. */
export function undoAsks(target: UndoTarget): boolean {
  const history = worldHistory();
  return !game.user.isGM && !mayUndo(game.user, history, stepsToUndo(history, target));
}

/** The change sets of a card's rows, each followed by those of that row's saves. */
export function shownChangeSets(posted: PostedCard): ChangeSet[] {
  const saves = savesOf(posted);
  return posted.card.outcome.rows.flatMap((row) =>
    [changeSetOf(posted, row), ...saves.map((save) => save.row === row && save.answer?.changeSet)].flatMap(
      (one) => one || [],
    ),
  );
}

/** Those with the given status that this user may apply or undo. */
export const actionable = (posted: PostedCard, wanted: ChangeSetStatus): ChangeSet[] =>
  shownChangeSets(posted).filter((changeSet) => mayChange(changeSet) && statusOf(changeSet) === wanted);
