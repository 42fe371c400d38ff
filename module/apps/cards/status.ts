import { costChangeSets, rowChangeSet, standingOf, type ChangeSet, type Row } from "@fourfold/rules";
import type { PostedCard } from "../../play/cards/posted-card";
import { findCreature } from "../../play/creatures/lookup";
import { savesOf } from "../../play/cards/saves";

type ChangeSetStatus = ReturnType<typeof standingOf> | "gone";

export function statusOf(changeSet: ChangeSet): ChangeSetStatus {
  const model = findCreature(changeSet.subject);
  return model ? standingOf(model.ledger, changeSet) : "gone";
}

export const mayChange = ({ subject }: ChangeSet): boolean =>
  game.user.isGM || Boolean(findCreature(subject)?.parent.isOwner);

/** Every change set that a card shows: its costs, then each row's own followed by those of that row's saves. */
export function shownChangeSets(posted: PostedCard): ChangeSet[] {
  const { cause, card } = posted;
  const saves = savesOf(posted);
  const ofRow = (row: Row): ChangeSet[] =>
    [rowChangeSet(cause, row), ...saves.map((save) => save.row === row && save.answer?.changeSet)].flatMap(
      (one) => one || [],
    );
  return [...costChangeSets(cause, card.outcome), ...card.outcome.rows.flatMap(ofRow)];
}

/** The change sets with the given status that this user may apply or undo. */
export const actionable = (posted: PostedCard, wanted: ChangeSetStatus): ChangeSet[] =>
  shownChangeSets(posted).filter((changeSet) => mayChange(changeSet) && statusOf(changeSet) === wanted);
