import { SECONDS } from "../values/durations";
import type { Field } from "../values/fields";
import { isObject } from "../values/read";
import type { ConditionEntry, StateLists, StateRecord } from "./creature-source";
import { fieldsOfRecord } from "./state";

type Moment = NonNullable<Field["moment"]>;
type Mapping = (time: number, moment: Moment) => number;

function mapValue(field: Field | undefined, value: unknown, map: Mapping): unknown {
  if (typeof value === "number") return field?.moment ? map(value, field.moment) : value;
  if (Array.isArray(value)) return value.map((one) => mapValue(field?.item, one, map));
  return isObject(value) ? mapFields(value, (key) => field?.fields?.[key] ?? field?.item, map) : value;
}

const mapFields = (
  data: StateRecord["data"],
  fieldOf: (key: string) => Field | undefined,
  map: Mapping,
): StateRecord["data"] =>
  Object.fromEntries(Object.entries(data).map(([key, value]) => [key, mapValue(fieldOf(key), value, map)]));

function mapCondition(entry: ConditionEntry, map: Mapping): ConditionEntry {
  const { expires, until } = entry;
  return {
    ...entry,
    ...(expires !== undefined && { expires: map(expires, "future") }),
    ...(until?.from !== undefined && { until: { ...until, from: map(until.from, "past") } }),
  };
}

const mapTimes = ({ conditions, marks }: StateLists, map: Mapping): StateLists => ({
  conditions: conditions.map((entry) => mapCondition(entry, map)),
  marks: marks.map((record) => ({
    ...record,
    data: mapFields(record.data, (key) => fieldsOfRecord(record)[key], map),
  })),
});

function latest(lists: StateLists, wanted: Moment): number | undefined {
  const times: number[] = [];
  mapTimes(lists, (time, moment) => (moment === wanted ? times.push(time) : 0));
  return times.length ? Math.max(...times) : undefined;
}

/** The lists with every game time in them later by this many seconds. */
export const withTimesMoved = (lists: StateLists, seconds: number): StateLists =>
  mapTimes(lists, (time) => time + seconds);

/** The latest game time that the creature is known to have lived through. */
export const lastKnownTime = (lists: StateLists): number | undefined => latest(lists, "past");

/**
 * A guess at the game time in a creature's old world, where that was not recorded: a day after the last thing that it
 * is known to have done, or else when the last of its durations ended. Undefined if it holds no time at all.
 */
export function likelyTime(lists: StateLists): number | undefined {
  const known = lastKnownTime(lists);
  return known === undefined ? latest(lists, "future") : known + SECONDS.days;
}
