import type { Deltas } from "./deltas";
import type { Report } from "../changes/draft";
import type { Cause, ChangeSet } from "../commands/change-sets";

export const RECEIPTS_KEPT = 100;

export interface Receipt {
  key: string;
  cause: Cause;
  deltas: Deltas;
  /** On the subject's receipt: what it came to, and who else holds a receipt for it. */
  report?: Report;
  others?: string[];
  /** How it moved game time. */
  clock?: { from: number; until: number };
}

export interface Ledger {
  receipts: Receipt[];
  /** The number of the latest cause whose receipt has been dropped. Nothing as old can be applied or undone. */
  forgotten: number;
}

export const EMPTY_LEDGER: Ledger = { receipts: [], forgotten: -1 };

export const receiptIn = (ledger: Ledger, key: string): Receipt | undefined =>
  ledger.receipts.find((one) => one.key === key);

export function standingOf(ledger: Ledger, { key, cause }: ChangeSet): "applied" | "pending" | "forgotten" {
  if (receiptIn(ledger, key)) return "applied";
  return cause.at <= ledger.forgotten ? "forgotten" : "pending";
}
