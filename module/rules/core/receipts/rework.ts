import type { Outcome } from "../rolls/outcome";
import type { World } from "../world/world";
import type { WorldWithReceipts } from "./world-with-receipts";
import { costChangeSets, rowChangeSets, type Cause, type ChangeSet } from "../commands/change-sets";

export interface ReworkOptions {
  anyway?: boolean;
  /** Asked before each posting is applied. */
  allow?: (changeSet: ChangeSet) => boolean;
}

/**
 * Replaces an outcome with the same roll worked out again: what had been applied of the old one is undone, and the same
 * rows of the new one are applied. Gives what it applied. A refusal leaves the books half done, so drop them then.
 */
export function rework(
  books: WorldWithReceipts,
  cause: Cause,
  old: Outcome,
  fresh: Outcome,
  options: ReworkOptions = {},
): ChangeSet[] {
  const { anyway = false, allow = (): boolean => true } = options;
  const before = [...costChangeSets(cause, old), ...rowChangeSets(cause, old)];
  const after = [...costChangeSets(cause, fresh), ...rowChangeSets(cause, fresh)];
  const changesOf = (list: ChangeSet[], key: string): string =>
    JSON.stringify(list.find((one) => one.key === key)?.changes);
  const differs = ({ key }: ChangeSet): boolean => changesOf(before, key) !== changesOf(after, key);
  // Costs come first. Paid again after the rows, one that ends an earlier spell would end this one's effects too.
  const leading = costChangeSets(cause, fresh).some(
    (one) => differs(one) && one.changes.some(({ kind }) => kind === "condition"),
  );
  const rowKeys = rowChangeSets(cause, old).map(({ key }) => key);
  const stale = (changeSet: ChangeSet): boolean => differs(changeSet) || (leading && rowKeys.includes(changeSet.key));
  const undone = before.filter((changeSet) => stale(changeSet) && books.isApplied(changeSet));
  for (const changeSet of undone.toReversed()) books.undo(changeSet, anyway);
  const rows = rowChangeSets(cause, fresh).filter(({ key }) => undone.some((changeSet) => changeSet.key === key));
  const applied = [...costChangeSets(cause, fresh).filter(differs), ...rows].filter(allow);
  for (const changeSet of applied) books.apply(changeSet);
  return applied;
}

/** The world without what a card's rows did, so that the target of a blow can answer it even after the blow has felled it. */
export function beforeRows(books: WorldWithReceipts, cause: Cause, outcome: Outcome): World {
  const scratch = books.fork();
  for (const changeSet of rowChangeSets(cause, outcome).toReversed())
    if (scratch.isApplied(changeSet)) scratch.undo(changeSet, true);
  return scratch.world;
}
