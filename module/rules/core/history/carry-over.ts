import type { Documents } from "./documents";
import { isCounter, moved, poolAt } from "./edit";
import { compare, same, valueAt, type Patch } from "./patches";

function carriedValue(documents: Documents, patch: Patch, now: number): unknown {
  const { doc, path, from, to } = patch;
  if (same(valueAt(documents.get(doc), path), from)) return to;
  const pool = poolAt(documents, patch, now);
  if (pool) return moved(documents, patch, Number(to ?? pool.max) - Number(from ?? pool.max), now);
  if (!isCounter(patch)) return to;
  return Math.max(0, moved(documents, patch, Number(to ?? 0) - Number(from ?? 0), now)) || undefined;
}

/**
 * Repeats a change that the rules cannot work out again, such as a macro's. Pools and counters move by as much as they
 * did, and any other value is set. Returns the patches that this came to.
 */
export function carryOver(documents: Documents, patches: Patch[], now: number): Patch[] {
  return patches.flatMap((patch) => {
    const before = documents.get(patch.doc);
    documents.patch([{ ...patch, to: carriedValue(documents, patch, now) }]);
    return compare(patch.doc, before, documents.get(patch.doc));
  });
}
