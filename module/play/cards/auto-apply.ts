import { attempt, UserError, forecast, rowChangeSets, standingOf, type ChangeSet } from "@fourfold/rules";
import { appliesDamage } from "../../data/settings";
import { inputsOf, postedCardOf, type PostedCard } from "./posted-card";
import { findCreature } from "../creatures/lookup";
import { checkNearestFirst, savesOf } from "./saves";

/** Whether someone could still stop it, as by a counterspell. */
const mayBeStopped = ({ card }: PostedCard): boolean =>
  card.outcome.rows.some(({ offers }) =>
    offers.some(({ command }) => {
      const answer = attempt(() => forecast(inputsOf(card), command));
      return "done" in answer && answer.done.cancels !== undefined;
    }),
  );

function isPending(changeSet: ChangeSet): boolean {
  const ledger = findCreature(changeSet.subject)?.ledger;
  return Boolean(ledger && standingOf(ledger, changeSet) === "pending");
}

/** The rows that the setting applies unasked. A blind card waits, since applying it would tell its result. */
export function automaticRows(posted: PostedCard): ChangeSet[] {
  const { card, cause, message } = posted;
  if (!appliesDamage() || message.blind || mayBeStopped(posted)) return [];
  const rows = rowChangeSets(cause, card.outcome).filter(
    (changeSet) => changeSet.changes.some(({ kind }) => kind === "damage") && isPending(changeSet),
  );
  const keys = rows.map(({ key }) => key);
  const asking = postedCardOf(game.messages.get(card.answers?.[0]?.split("/")[0] ?? ""));
  const outOfTurn = asking && attempt(() => checkNearestFirst(savesOf(asking), keys, isPending)) instanceof UserError;
  return outOfTurn ? [] : rows;
}
