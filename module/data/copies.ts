import {
  asCopyOf,
  FORMAT,
  isObject,
  lastKnownTime,
  likelyTime,
  mentionsCreature,
  same,
  withTimesMoved,
  type ConditionEntry,
  type CreatureSource,
  type Game,
  type StateLists,
  type StateRecord,
} from "@fourfold/rules";
import { originalOfFormat1 } from "./format-1";
import { worldOf } from "./rules-world";

// Foundry copies an actor's data without telling it, as for a pasted token. So a stored condition or state record that
// mentions a creature also names its `bearer`, and an actor that finds another's name there knows that it is a copy.

type Listed = ConditionEntry | StateRecord;
type Stored<T> = T & { bearer?: string };

/** A list as it is stored on the actor with this UUID. A record that names its bearer already is left alone. */
const withBearer = <T extends Listed>(list: Stored<T>[], bearer: string): Stored<T>[] =>
  list.map((record) => (record.bearer || !mentionsCreature(record, bearer) ? record : { ...record, bearer }));

/** Those lists in an actor's `system`, or in an update to it, in which a bearer was missing, with the bearer put in. */
export const listsLackingBearers = (system: Record<string, unknown>, bearer: string): Partial<StateLists> =>
  Object.fromEntries(
    ["conditions", "marks"].flatMap((key) => {
      const list = system[key];
      const named = Array.isArray(list) ? withBearer(list, bearer) : list;
      return same(named, list) ? [] : [[key, named]];
    }),
  );

/** The stored lists of a creature, as they count for it. `source` is called only for a copy. */
export function ownLists(stored: StateLists, id: string, gameRules: Game, source: () => CreatureSource): StateLists {
  const asCopy = (lists: Partial<StateLists>, bearer: string): StateLists =>
    asCopyOf(worldOf(gameRules), { ...source(), conditions: [], marks: [], ...lists }, bearer);
  const conditions: Stored<ConditionEntry>[] = structuredClone(stored.conditions);
  const marks: Stored<StateRecord>[] = structuredClone(stored.marks);
  return {
    conditions: conditions.flatMap(({ bearer = id, ...one }) =>
      bearer === id ? one : asCopy({ conditions: [one] }, bearer).conditions,
    ),
    marks: marks.flatMap(({ bearer = id, ...one }) => (bearer === id ? one : asCopy({ marks: [one] }, bearer).marks)),
  };
}

/**
 * The changes to an actor's `system` as it is created or imported, which make its times relative to this world. There
 * are none for an actor that never left it.
 */
export function changesOnImport(data: object): object {
  const system: unknown = foundry.utils.getProperty(data, "system");
  if (!isObject(system)) return {};
  const { conditions, marks, exportedAt, format = FORMAT } = system;
  const stored = { conditions: Array.isArray(conditions) ? conditions : [], marks: Array.isArray(marks) ? marks : [] };
  const [now, older] = [game.time.worldTime, Number(format) < FORMAT];
  // A macro can carry an actor from one world to another without exporting it.
  const foreign = older || (lastKnownTime(stored) ?? now) > now;
  if (!foreign && typeof exportedAt !== "number") return {};
  const then = typeof exportedAt === "number" ? exportedAt : likelyTime(stored);
  const moved = withTimesMoved(stored, now - (then ?? now));
  if (!older) return { ...moved, exportedAt: null };
  const lists = { ...moved, ...listsLackingBearers(moved, originalOfFormat1(data)) };
  return { ...lists, exportedAt: null, receipts: [], format: FORMAT };
}
