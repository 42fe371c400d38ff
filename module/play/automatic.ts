import { attempt, Complaint, forecast, rowPostings, standingOf, type Posting } from "@fourfold/rules";
import { appliesDamage } from "../data/settings";
import { inputsOf, postedOf, type Posted } from "./cards";
import { sameCreature } from "./cast";
import { checkNearestFirst, savesOf } from "./saves";

/** Whether someone could still stop it, as by a counterspell. */
const mayBeStopped = ({ card }: Posted): boolean =>
  card.outcome.rows.some(({ offers }) =>
    offers.some(({ command }) => {
      const answer = attempt(() => forecast(inputsOf(card), command));
      return "done" in answer && answer.done.cancels !== undefined;
    }),
  );

function isPending(posting: Posting): boolean {
  const ledger = sameCreature(posting.subject)?.ledger;
  return Boolean(ledger && standingOf(ledger, posting) === "pending");
}

/** The rows that the setting applies unasked. A blind card waits, since applying it would tell its result. */
export function automaticRows(posted: Posted): Posting[] {
  const { card, cause, message } = posted;
  if (!appliesDamage() || message.blind || mayBeStopped(posted)) return [];
  const rows = rowPostings(cause, card.outcome).filter(
    (posting) => posting.changes.some(({ kind }) => kind === "damage") && isPending(posting),
  );
  const keys = rows.map(({ key }) => key);
  const asking = postedOf(game.messages.get(card.answers?.[0]?.split("/")[0] ?? ""));
  const outOfTurn = asking && attempt(() => checkNearestFirst(savesOf(asking), keys, isPending)) instanceof Complaint;
  return outOfTurn ? [] : rows;
}
