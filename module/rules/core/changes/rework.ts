import type { Outcome } from "../outcome";
import type { World } from "../world";
import type { Books } from "./books";
import { costPostings, rowPostings, type Cause, type Posting } from "./postings";

export interface ReworkOptions {
  anyway?: boolean;
  /** Asked before each posting is applied. */
  allow?: (posting: Posting) => boolean;
}

/**
 * Replaces an outcome with the same roll worked out again: what had been applied of the old one is undone, and the same
 * rows of the new one are applied. Gives what it applied. A refusal leaves the books half done, so drop them then.
 */
export function rework(
  books: Books,
  cause: Cause,
  old: Outcome,
  fresh: Outcome,
  options: ReworkOptions = {},
): Posting[] {
  const { anyway = false, allow = (): boolean => true } = options;
  const before = [...costPostings(cause, old), ...rowPostings(cause, old)];
  const after = [...costPostings(cause, fresh), ...rowPostings(cause, fresh)];
  const changesOf = (list: Posting[], key: string): string =>
    JSON.stringify(list.find((one) => one.key === key)?.changes);
  const differs = ({ key }: Posting): boolean => changesOf(before, key) !== changesOf(after, key);
  // Costs come first. Paid again after the rows, one that ends an earlier spell would end this one's effects too.
  const leading = costPostings(cause, fresh).some(
    (one) => differs(one) && one.changes.some(({ kind }) => kind === "condition"),
  );
  const rowKeys = rowPostings(cause, old).map(({ key }) => key);
  const stale = (posting: Posting): boolean => differs(posting) || (leading && rowKeys.includes(posting.key));
  const undone = before.filter((posting) => stale(posting) && books.isApplied(posting));
  for (const posting of undone.toReversed()) books.undo(posting, anyway);
  const rows = rowPostings(cause, fresh).filter(({ key }) => undone.some((posting) => posting.key === key));
  const applied = [...costPostings(cause, fresh).filter(differs), ...rows].filter(allow);
  for (const posting of applied) books.apply(posting);
  return applied;
}

/** The world without what a card's rows did, so that the target of a blow can answer it even after the blow has felled it. */
export function beforeRows(books: Books, cause: Cause, outcome: Outcome): World {
  const scratch = books.fork();
  for (const posting of rowPostings(cause, outcome).toReversed())
    if (scratch.isApplied(posting)) scratch.undo(posting, true);
  return scratch.world;
}
