import { costChangeSets, rowChangeSet, standingOf, type ChangeSet, type Row } from "@fourfold/rules";
import type { PostedCard } from "../../play/cards/posted-card";
import { sameCreature } from "../../play/creatures/lookup";
import { savesOf } from "../../play/cards/saves";

type Standing = ReturnType<typeof standingOf> | "gone";

export function standing(changeSet: ChangeSet): Standing {
  const model = sameCreature(changeSet.subject);
  return model ? standingOf(model.ledger, changeSet) : "gone";
}

export const mayChange = ({ subject }: ChangeSet): boolean =>
  game.user.isGM || Boolean(sameCreature(subject)?.parent.isOwner);

/** A card's own postings, each row's followed by those of the saves that it gathers. */
export function gathered(posted: PostedCard): ChangeSet[] {
  const { cause, card } = posted;
  const saves = savesOf(posted);
  const ofRow = (row: Row): ChangeSet[] =>
    [rowChangeSet(cause, row), ...saves.map((save) => save.row === row && save.answer?.changeSet)].flatMap(
      (one) => one || [],
    );
  return [...costChangeSets(cause, card.outcome), ...card.outcome.rows.flatMap(ofRow)];
}

/** The postings in a given state that this user may apply or undo. */
export const actionable = (posted: PostedCard, wanted: Standing): ChangeSet[] =>
  gathered(posted).filter((changeSet) => mayChange(changeSet) && standing(changeSet) === wanted);
