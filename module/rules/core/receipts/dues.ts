import { Refusal } from "../values/errors";
import type { Outcome } from "../rolls/outcome";
import { text } from "../values/text";
import { costChangeSets, rowChangeSets, type Cause, type ChangeSet } from "../commands/change-sets";

type IsApplied = (changeSet: ChangeSet) => boolean;

const among = (changeSets: ChangeSet[], { key }: ChangeSet): boolean => changeSets.some((one) => one.key === key);

/** A player gets a cost back only with all that it bought. A changed die stays changed, so its price stays paid. */
export function checkRefund(cause: Cause, outcome: Outcome, undone: ChangeSet[], isApplied: IsApplied): void {
  const refunds = costChangeSets(cause, outcome).filter((cost) => among(undone, cost) && isApplied(cost));
  if (!refunds.length) return;
  const prices = outcome.dice.flatMap(({ alterations = [] }) => alterations.flatMap(({ cost }) => cost ?? []));
  if (prices.some(({ to }) => refunds.some(({ subject }) => subject === to)))
    throw new Refusal(text("refusal.dieBought"));
  if (rowChangeSets(cause, outcome).some((row) => !among(undone, row) && isApplied(row)))
    throw new Refusal(text("refusal.stillApplied"));
}

/** Nor does a row take effect once its cost has been taken back. */
export function checkPaid(cause: Cause, outcome: Outcome, changeSet: ChangeSet, isApplied: IsApplied): void {
  const costs = costChangeSets(cause, outcome);
  if (!among(costs, changeSet) && !costs.every(isApplied)) throw new Refusal(text("refusal.unpaid"));
}
