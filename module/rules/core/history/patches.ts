import { isObject } from "../values/read";

/** A creature, an item or a fight, as plain data. It is never changed in place. */
export type Doc = object;

/** One value in a document that changed. A missing `from` is a value that was added, and a missing `to` one removed. */
export interface Patch {
  doc: string;
  /** In a list, a key of the path is an element's id. An empty path is the whole document. */
  path: string[];
  from?: unknown;
  to?: unknown;
  /** Where an added or removed element stands in its list. */
  index?: number;
  /** The difference, such as +5, where the user typed that and not the new value. */
  by?: number;
}

/** The lists whose elements have ids, and whether a patch may reach inside an element. */
const LISTS_WITH_IDS = new Map([
  ["items", true],
  ["effects", true],
  ["combatants", true],
  ["slots", true],
  ["conditions", false],
  ["marks", false],
]);

const idOf = (element: unknown): unknown =>
  isObject(element) ? (element["_id"] ?? element.key ?? element.id) : undefined;

/** A list elsewhere may have one of those names and hold plain values, as a caster's `slots` do. */
const hasIds = (list: unknown): list is unknown[] =>
  Array.isArray(list) && list.every((element) => typeof idOf(element) === "string");

/** Deep equality of plain data. The order of keys does not count, and an undefined value is the same as no key. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((one, at) => same(one, b[at]));
  if (!isObject(a) || !isObject(b)) return false;
  for (const key in a) if (!same(a[key], b[key])) return false;
  for (const key in b) if (b[key] !== undefined && a[key] === undefined) return false;
  return true;
}

function childOf(value: unknown, key: string): unknown {
  if (Array.isArray(value)) return value.find((element) => idOf(element) === key);
  return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

export const valueAt = (doc: unknown, path: string[]): unknown => path.reduce(childOf, doc);

/** Whether the object or list that would hold the value at this path exists. */
export function hasParent(doc: unknown, path: string[]): boolean {
  const parent = valueAt(doc, path.slice(0, -1));
  return !path.length || isObject(parent) || Array.isArray(parent);
}

/** A copy with one value set or removed. Where the value's parent is missing, nothing changes. */
export function withValue(parent: unknown, [key, ...rest]: string[], value: unknown, index?: number): unknown {
  if (key === undefined) return value;
  const before = childOf(parent, key);
  const after = withValue(before, rest, value, index);
  if (after === before) return parent;
  if (Array.isArray(parent)) {
    if (before === undefined) return parent.toSpliced(index ?? parent.length, 0, after);
    return after === undefined
      ? parent.toSpliced(parent.indexOf(before), 1)
      : parent.with(parent.indexOf(before), after);
  }
  if (!isObject(parent)) return parent;
  const { [key]: _replaced, ...others } = parent;
  return after === undefined ? others : { ...parent, [key]: after };
}

function compareLists(doc: string, before: unknown[], after: unknown[], path: string[]): Patch[] {
  const byId = (list: unknown[]): Map<unknown, unknown> => new Map(list.map((element) => [idOf(element), element]));
  const [old, fresh] = [byId(before), byId(after)];
  const pathTo = (element: unknown): string[] => [...path, String(idOf(element))];
  const kept = after.filter((element) => old.has(idOf(element)));
  const reordered = !same(
    kept.map(idOf),
    [...old.keys()].filter((id) => fresh.has(id)),
  );
  // Foundry keeps the order of embedded documents in their `sort`, so their order in the list says nothing.
  if (reordered && !childOf(kept[0], "_id")) return [{ doc, path, from: before, to: after }];
  const changed = kept.flatMap((to): Patch[] => {
    const from = old.get(idOf(to));
    if (LISTS_WITH_IDS.get(path.at(-1) ?? "")) return compare(doc, from, to, pathTo(to));
    return same(from, to) ? [] : [{ doc, path: pathTo(to), from, to }];
  });
  // Removals run from the end and additions from the start, so that each index is right in either direction.
  return [
    ...before
      .flatMap((from, index) => (fresh.has(idOf(from)) ? [] : { doc, path: pathTo(from), from, index }))
      .toReversed(),
    ...after.flatMap((to, index) => (old.has(idOf(to)) ? [] : { doc, path: pathTo(to), to, index })),
    ...changed,
  ];
}

/** The patches that turn `from` into `to`, which stand at `path` in the document `doc`. */
export function compare(doc: string, from: unknown, to: unknown, path: string[] = []): Patch[] {
  if (from === to) return [];
  if (isObject(from) && isObject(to))
    return Object.keys({ ...from, ...to }).flatMap((key) => compare(doc, from[key], to[key], [...path, key]));
  if (LISTS_WITH_IDS.has(path.at(-1) ?? "") && hasIds(from) && hasIds(to)) return compareLists(doc, from, to, path);
  return same(from, to) ? [] : [{ doc, path, from, to }];
}

/** The patches that take these back. */
export const reversed = (patches: Patch[]): Patch[] =>
  patches.toReversed().map((patch) => ({ ...patch, from: patch.to, to: patch.from }));
