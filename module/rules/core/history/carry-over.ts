import type { Documents } from "./documents";
import { compare, same, valueAt, type Patch } from "./patches";
import { isCounter, movedFrom } from "./perform";

/** A pool's stored value is null while it is full. */
function movedPool(documents: Documents, { doc, path, from, to }: Patch, now: number): unknown {
  const pool = documents.prepared(doc, now)?.pool(path.at(-2) ?? "");
  if (!pool) return to;
  const max = pool.max.total;
  return Math.max(pool.min, Math.min(max, pool.value + Number(to ?? max) - Number(from ?? max)));
}

function carriedValue(documents: Documents, patch: Patch, now: number): unknown {
  const { doc, path, from, to } = patch;
  const found = valueAt(documents.get(doc), path);
  if (same(found, from)) return to;
  if (path.at(-3) === "pools" && path.at(-1) === "value") return movedPool(documents, patch, now);
  return isCounter(patch) ? Math.max(0, movedFrom(found, patch) ?? 0) || undefined : to;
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
