import { Refusal } from "../errors";
import type { Outcome } from "../outcome";
import { text } from "../text";
import { costPostings, rowPostings, type Cause, type Posting } from "./postings";

type IsApplied = (posting: Posting) => boolean;

const among = (postings: Posting[], { key }: Posting): boolean => postings.some((one) => one.key === key);

/** A player gets a cost back only with all that it bought. A changed die stays changed, so its price stays paid. */
export function checkRefund(cause: Cause, outcome: Outcome, undone: Posting[], isApplied: IsApplied): void {
  const refunds = costPostings(cause, outcome).filter((cost) => among(undone, cost) && isApplied(cost));
  if (!refunds.length) return;
  const prices = outcome.dice.flatMap(({ alterations = [] }) => alterations.flatMap(({ cost }) => cost ?? []));
  if (prices.some(({ to }) => refunds.some(({ subject }) => subject === to)))
    throw new Refusal(text("refusal.dieBought"));
  if (rowPostings(cause, outcome).some((row) => !among(undone, row) && isApplied(row)))
    throw new Refusal(text("refusal.stillApplied"));
}

/** Nor does a row take effect once its cost has been taken back. */
export function checkPaid(cause: Cause, outcome: Outcome, posting: Posting, isApplied: IsApplied): void {
  const costs = costPostings(cause, outcome);
  if (!among(costs, posting) && !costs.every(isApplied)) throw new Refusal(text("refusal.unpaid"));
}
