import type { Outcome } from "../outcome";
import { costPostings, rowPostings, type Books, type Cause } from "./books";

/**
 * Replaces an outcome with the same roll worked out again: what had been applied of the old one is undone, and the same
 * rows of the new one are applied. Give it a fork, since a refusal leaves it half done.
 */
export function rework(books: Books, cause: Cause, old: Outcome, fresh: Outcome, anyway: boolean = false): void {
  const before = [...costPostings(cause, old), ...rowPostings(cause, old)];
  const after = [...costPostings(cause, fresh), ...rowPostings(cause, fresh)];
  const changesOf = (list: typeof before, key: string): string =>
    JSON.stringify(list.find((one) => one.key === key)?.changes);
  const differs = ({ key }: { key: string }): boolean => changesOf(before, key) !== changesOf(after, key);
  const undone = before.filter((posting) => differs(posting) && books.isApplied(posting));
  for (const posting of undone.toReversed()) books.undo(posting, anyway);
  for (const posting of costPostings(cause, fresh).filter(differs)) books.apply(posting);
  for (const posting of rowPostings(cause, fresh)) {
    if (undone.some(({ key }) => key === posting.key)) books.apply(posting);
  }
}
