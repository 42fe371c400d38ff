import { Refusal } from "../values/errors";
import { text } from "../values/text";
import type { Documents } from "./documents";
import { hasParent, valueAt, type Patch } from "./patches";

/** A value to set or remove, or a number to move `by` some amount. An empty path is the whole document. */
export type Edit = Pick<Patch, "doc" | "path" | "to" | "by">;

export const isCounter = ({ path }: Edit): boolean => path.at(-2) === "counters";

/** The pool whose value is at this path. Its stored value is null while it is full, so only the rules can tell it. */
export function poolAt(
  documents: Documents,
  { doc, path }: Edit,
  now: number,
): { value: number; min: number; max: number } | undefined {
  const [pools, id = "", value] = path.slice(-3);
  const pool = pools === "pools" && value === "value" ? documents.prepared(doc, now)?.pool(id) : undefined;
  return pool && { ...pool, max: pool.max.total };
}

/** The number at the edit's path, plus `by`. A pool stops at its bounds. */
export function moved(documents: Documents, edit: Edit, by: number, now: number): number {
  const pool = poolAt(documents, edit, now);
  if (pool) return Math.max(pool.min, Math.min(pool.max, pool.value + by));
  return Number(valueAt(documents.get(edit.doc), edit.path) ?? 0) + by;
}

/** The patch that makes an edit to the documents as they are. Throws a Refusal if it cannot be made. */
export function patchFor(documents: Documents, edit: Edit, now: number): Patch {
  const { doc, path, by } = edit;
  const found = documents.get(doc);
  if (!hasParent(found, path)) throw new Refusal(text("history.editGone"));
  const to = by === undefined ? edit.to : moved(documents, edit, by, now);
  if (isCounter(edit) && Number(to) < 0) throw new Refusal(text("history.belowZero"));

  const [from, list] = [valueAt(found, path), valueAt(found, path.slice(0, -1))];
  // Otherwise an item could be handed over twice.
  if (Array.isArray(list) && from === undefined && to === undefined) throw new Refusal(text("history.editGone"));
  const index = Array.isArray(list) && from !== undefined ? list.indexOf(from) : undefined;
  // A counter at 0 is left out.
  return { doc, path, from, to: isCounter(edit) && !to ? undefined : to, by, index };
}

/** Makes the edits in order, or throws and makes none. */
export function performEdits<E extends Edit>(documents: Documents, edits: E[], patchOf: (edit: E) => Patch): Patch[] {
  const takeBack = documents.checkpoint();
  try {
    return edits.map((edit) => {
      const patch = patchOf(edit);
      documents.patch([patch]);
      return patch;
    });
  } catch (error) {
    takeBack();
    throw error;
  }
}
