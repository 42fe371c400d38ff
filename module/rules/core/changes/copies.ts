import type { ConditionEntry, CreatureSource, StateLists, StateRecord } from "../world/creature-source";
import { firstAnswer } from "../world/hooks";
import type { World } from "../world/world";
import { changeHooks } from "./hooks";

/** Whether a condition or a state record of this creature would mean something else on a copy of it. */
export const mentionsCreature = (record: ConditionEntry | StateRecord, id: string): boolean =>
  "data" in record
    ? Boolean(record.covers?.length) || record.key.endsWith(`:${id}`)
    : record.cause !== undefined || record.until !== undefined;

/** Whether another creature keeps the condition going, as by concentration. That creature knows nothing of the copy. */
function isKeptUp(world: World, copy: CreatureSource, { id, cause, tags }: ConditionEntry): boolean {
  if (cause === undefined || cause === copy.id) return false;
  const idle = world.with([{ ...copy, id: cause, conditions: [], marks: [] }]);
  const change = { kind: "condition", to: copy.id, id, active: true, cause, tags } as const;
  return firstAnswer(changeHooks(idle, "lapsed"), idle, change) !== undefined;
}

/**
 * The conditions and state records that `copy` has from the creature `original`, as its own. What the original had cast
 * on itself, the copy has cast on itself. It covers nobody else, and loses what others keep up on the original.
 */
export function asCopyOf(world: World, copy: CreatureSource, original: string): StateLists {
  const own = (id: string): string => (id === original ? copy.id : id);
  const conditions = copy.conditions.map(({ cause, until, ...entry }) => ({
    ...entry,
    ...(cause !== undefined && { cause: own(cause) }),
    ...(until && { until: { ...until, of: own(until.of) } }),
  }));
  const marks = copy.marks.flatMap((record) => {
    const { key, covers = [] } = record;
    if (covers.length && !covers.includes(original)) return [];
    const ownKey = key.endsWith(`:${original}`) ? key.slice(0, -original.length) + copy.id : key;
    return { ...record, key: ownKey, ...(covers.length > 0 && { covers: [copy.id] }) };
  });
  return { conditions: conditions.filter((entry) => !isKeptUp(world, copy, entry)), marks };
}
