import type { Being } from "../being";
import type { ConditionEntry, Creature, Mark } from "../creature";

interface ListDelta<T> {
  key: string;
  /** Where the entry stood, so that undo puts it back in its place. */
  index: number;
  from: T | null;
  to: T | null;
}

/** What really changed on one creature. */
export interface Deltas {
  pools: { id: string; by: number }[];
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

export function compare(before: Being, after: Being): Deltas {
  const moved = (ids: string[], amount: (being: Being, id: string) => number): Deltas["pools"] =>
    ids.map((id) => ({ id, by: amount(after, id) - amount(before, id) })).filter(({ by }) => by);
  // A pool that only followed its maximum was not written, and comes back by itself.
  const written = Object.keys(after.creature.pools).filter(
    (id) => after.creature.pools[id] !== before.creature.pools[id],
  );
  return {
    pools: moved(written, (being, id) => being.creature.pools[id]?.value ?? being.pool(id).value),
    counters: moved(Object.keys(after.creature.counters), (being, id) => being.counter(id)),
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
  const { creature } = being;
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
