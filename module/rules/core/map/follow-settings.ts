type Settings = Record<string, unknown>;

const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/**
 * Decides which settings to update to their `wanted` values. A setting is updated only if it still has the value that
 * we last wrote (`before`), or its `blank` value if we never wrote it. Any other value was set by a user, and stays.
 * Store `left`, and pass it as `before` next time.
 */
export function follow<T extends Settings>(
  current: T,
  wanted: T,
  blank: T,
  before: Settings,
): { changes: Partial<T>; left: Settings } {
  const changes: Partial<T> = {};
  const left: Settings = {};
  for (const key in wanted) {
    const last = before[key] ?? blank[key];
    const ours = same(current[key], last) || (same(current[key], blank[key]) && same(wanted[key], blank[key]));
    if (ours && !same(current[key], wanted[key])) changes[key] = wanted[key];
    const kept = ours ? wanted[key] : last;
    if (!same(kept, blank[key])) left[key] = kept;
  }
  return { changes, left };
}
