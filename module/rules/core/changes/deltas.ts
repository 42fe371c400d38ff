import type { Being } from "../being";
import type { ConditionEntry, Creature, Mark } from "../creature";
import { compareFigures, reverseFigures, type FigureDelta } from "./figures";

interface ListDelta<T> {
  key: string;
  /** Where the entry stood, so that undo puts it back in its place. */
  index: number;
  from: T | null;
  to: T | null;
}

interface PoolDelta {
  id: string;
  by: number;
  /** What was stored for a full pool, where that was not its maximum: null, or a value from before the maximum fell. */
  full?: number | null;
}

/** What really changed on one creature. */
export interface Deltas {
  figures: FigureDelta[];
  pools: PoolDelta[];
  counters: { id: string; by: number }[];
  conditions: ListDelta<ConditionEntry>[];
  marks: ListDelta<Mark>[];
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function compareLists<T extends { key: string }>(before: T[], after: T[]): ListDelta<T>[] {
  const keys = new Set([...before, ...after].map(({ key }) => key));
  return [...keys].flatMap((key) => {
    const index = before.findIndex((entry) => entry.key === key);
    const delta = { key, index, from: before[index] ?? null, to: after.find((entry) => entry.key === key) ?? null };
    return same(delta.from, delta.to) ? [] : [delta];
  });
}

function comparePool(before: Being, after: Being, id: string): PoolDelta {
  const { value } = before.pool(id);
  const stored = before.creature.pools[id]?.value ?? null;
  const by = (after.creature.pools[id]?.value ?? after.pool(id).value) - value;
  return stored === null || stored > value ? { id, by, full: stored } : { id, by };
}

export function compare(before: Being, after: Being): Deltas {
  // A pool that only followed its maximum was not written, and comes back by itself.
  const written = Object.keys(after.creature.pools).filter(
    (id) => after.creature.pools[id] !== before.creature.pools[id],
  );
  return {
    figures: compareFigures(before, after),
    pools: written.map((id) => comparePool(before, after, id)).filter(({ by, full }) => by || full !== undefined),
    counters: Object.keys(after.creature.counters)
      .map((id) => ({ id, by: after.counter(id) - before.counter(id) }))
      .filter(({ by }) => by),
    conditions: compareLists(before.creature.conditions, after.creature.conditions),
    marks: compareLists(before.creature.marks, after.creature.marks),
  };
}

export const isEmpty = (deltas: Deltas): boolean => Object.values(deltas).every((list: unknown[]) => !list.length);

/** An entry that something later has changed or replaced is left as it is. */
function reverseList<T extends { key: string }>(list: T[], deltas: ListDelta<T>[]): T[] {
  const untouched = deltas.filter(({ key, to }) => same(list.find((entry) => entry.key === key) ?? null, to));
  const rest = list.filter((entry) => !untouched.some(({ key }) => key === entry.key));
  return untouched.reduce((entries, { from, index }) => (from ? entries.toSpliced(index, 0, from) : entries), rest);
}

/** Pools may come out beyond their bounds, which is for the caller to refuse or to clamp. */
export function reverse(being: Being, deltas: Deltas): Creature {
  const creature = reverseFigures(being, deltas.figures);
  const pools = deltas.pools.map(({ id, by }) => {
    const { value = null, max = null } = creature.pools[id] ?? {};
    return [id, { max, value: (value ?? being.pool(id).value) - by }];
  });
  const counters = deltas.counters.map(({ id, by }) => [id, Math.max(0, being.counter(id) - by)]);
  return {
    ...creature,
    pools: { ...creature.pools, ...Object.fromEntries(pools) },
    counters: { ...creature.counters, ...Object.fromEntries(counters) },
    conditions: reverseList(creature.conditions, deltas.conditions),
    marks: reverseList(creature.marks, deltas.marks),
  };
}
