import type { PreparedCreature } from "../world/prepared-creature";
import type { ConditionEntry, CreatureSource, StateRecord } from "../world/creature-source";
import { compareFigures, reverseFigures, type FigureDelta } from "../changes/figures";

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
  marks: ListDelta<StateRecord>[];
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

function comparePool(before: PreparedCreature, after: PreparedCreature, id: string): PoolDelta {
  const { value } = before.pool(id);
  const stored = before.source.pools[id]?.value ?? null;
  const by = (after.source.pools[id]?.value ?? after.pool(id).value) - value;
  return stored === null || stored > value ? { id, by, full: stored } : { id, by };
}

export function compare(before: PreparedCreature, after: PreparedCreature): Deltas {
  // A pool that only followed its maximum was not written, and comes back by itself.
  const written = Object.keys(after.source.pools).filter((id) => after.source.pools[id] !== before.source.pools[id]);
  return {
    figures: compareFigures(before, after),
    pools: written.map((id) => comparePool(before, after, id)).filter(({ by, full }) => by || full !== undefined),
    counters: Object.keys(after.source.counters)
      .map((id) => ({ id, by: after.counter(id) - before.counter(id) }))
      .filter(({ by }) => by),
    conditions: compareLists(before.source.conditions, after.source.conditions),
    marks: compareLists(before.source.marks, after.source.marks),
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
export function reverse(creature: PreparedCreature, deltas: Deltas): CreatureSource {
  const source = reverseFigures(creature, deltas.figures);
  const pools = deltas.pools.map(({ id, by }) => {
    const { value = null, max = null } = source.pools[id] ?? {};
    return [id, { max, value: (value ?? creature.pool(id).value) - by }];
  });
  const counters = deltas.counters.map(({ id, by }) => [id, Math.max(0, creature.counter(id) - by)]);
  return {
    ...source,
    pools: { ...source.pools, ...Object.fromEntries(pools) },
    counters: { ...source.counters, ...Object.fromEntries(counters) },
    conditions: reverseList(source.conditions, deltas.conditions),
    marks: reverseList(source.marks, deltas.marks),
  };
}
