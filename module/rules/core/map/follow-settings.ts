type Settings = Record<string, unknown>;

const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/**
 * Which settings may take their wanted values: those that are still as we left them, or blank if we never set them.
 * Any other is somebody's own. `left` is what to remember for the next time.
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
