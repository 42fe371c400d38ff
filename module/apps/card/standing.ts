import { costPostings, rowPosting, standingOf, type Posting, type Row } from "@fourfold/rules";
import type { Posted } from "../../play/cards";
import { sameCreature } from "../../play/cast";
import { savesOf } from "../../play/saves";

type Standing = ReturnType<typeof standingOf> | "gone";

export function standing(posting: Posting): Standing {
  const model = sameCreature(posting.subject);
  return model ? standingOf(model.ledger, posting) : "gone";
}

export const mayChange = ({ subject }: Posting): boolean =>
  game.user.isGM || Boolean(sameCreature(subject)?.parent.isOwner);

/** A card's own postings, each row's followed by those of the saves that it gathers. */
export function gathered(posted: Posted): Posting[] {
  const { cause, card } = posted;
  const saves = savesOf(posted);
  const ofRow = (row: Row): Posting[] =>
    [rowPosting(cause, row), ...saves.map((save) => save.row === row && save.answer?.posting)].flatMap(
      (one) => one || [],
    );
  return [...costPostings(cause, card.outcome), ...card.outcome.rows.flatMap(ofRow)];
}

/** The postings in a given state that this user may apply or undo. */
export const actionable = (posted: Posted, wanted: Standing): Posting[] =>
  gathered(posted).filter((posting) => mayChange(posting) && standing(posting) === wanted);
