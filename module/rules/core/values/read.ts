import { BadInput, pathTo, within } from "./errors";
import { objectOf, type Field, type Fields, type Values } from "./fields";
import { checkAtLeast } from "./formula/evaluate";
import { formulaError, hasDice, parseFormula } from "./formula/parse";
import { text, type Text } from "./text";
import { notANumber } from "./typed-number";

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const shown = (value: unknown): string => String(JSON.stringify(value)).slice(0, 60);

/** The error for a value that is not among `options`. */
export const notOneOf = (path: string, found: unknown, options: readonly string[]): BadInput =>
  new BadInput(path, text("error.choice", { found: shown(found), options: [...options] }));

function readValue(field: Field, value: unknown, path: string): unknown {
  const wrong = (key: string, data?: Record<string, Text>): BadInput =>
    new BadInput(path, text(`error.${key}`, { found: shown(value), ...data }));
  const { min = -Infinity, max = Infinity, options, item = { type: "json" }, fields = {} } = field;

  switch (field.type) {
    case "number":
      if (typeof value === "string") throw notANumber(value, path);
      if (typeof value !== "number" || !Number.isFinite(value)) throw wrong("number");
      if (!field.fractions && !Number.isInteger(value)) throw wrong("whole");
      if (value < min || value > max) throw value < min ? wrong("least", { min }) : wrong("most", { max });
      return value;
    case "boolean":
      if (typeof value !== "boolean") throw wrong("boolean");
      return value;
    case "text":
      if (typeof value !== "string") throw wrong("text");
      if (field.pattern && !field.pattern.test(value))
        throw field.example ? wrong("example", { example: field.example }) : wrong(field.patternError ?? "id");
      return field.vocabulary === "tag" ? value.trim().toLowerCase() : value;
    case "formula":
      if (typeof value !== "string" && typeof value !== "number") throw wrong("text");
      return within(path, () => {
        if (hasDice(parseFormula(String(value))) && !field.dice) throw formulaError("noDice");
        if (field.min !== undefined) checkAtLeast(String(value), field.min);
        return String(value);
      });
    case "choice":
      if (!options?.some((option) => option === value)) throw notOneOf(path, value, options ?? []);
      return value;
    case "list":
      if (!Array.isArray(value)) throw wrong("list");
      if (value.length > max) throw wrong("entries", { max });
      return value.map((entry, index) => read(item, entry, pathTo(path, index)));
    case "object":
    case "record": {
      if (!isObject(value)) throw wrong("object");
      const known = field.type === "object" ? Object.keys(fields) : options;
      const unknownKey = known && Object.keys(value).find((key) => !known.includes(key));
      if (unknownKey !== undefined)
        throw new BadInput(pathTo(path, unknownKey), text("error.key", { options: [...(known ?? [])] }));
      if (field.type === "object") return pickFields(fields, value, path);
      const entries = Object.keys(value).map((key) => [key, read(item, value[key], pathTo(path, key))] as const);
      return Object.fromEntries(entries.filter(([, entry]) => entry !== undefined));
    }
    case "json":
      return value;
  }
}

/**
 * Validates a value against its field and fills in defaults. Null and "" count as missing, because forms send those.
 */
export function read<T>(field: Field<T>, value: unknown, path?: string): T;
export function read(field: Field, value: unknown, path: string = ""): unknown {
  if (value !== undefined && value !== null && value !== "") return readValue(field, value, path);
  if (field.initial !== undefined || field.optional) return field.initial;
  if (field.type === "object") return readValue(field, {}, path);
  throw new BadInput(path, text("error.missing"));
}

export const readFields = <F extends Fields>(fields: F, value: unknown, path: string = ""): Values<F> =>
  read(objectOf(fields), value, path);

/** Reads the declared fields of an object and ignores its other keys, which `readFields` would reject. */
export function pickFields<F extends Fields>(fields: F, value: Record<string, unknown>, path?: string): Values<F>;
export function pickFields(fields: Fields, value: Record<string, unknown>, path: string = ""): Record<string, unknown> {
  // A plain loop for speed: every roll and every sheet calls this many times.
  const values: Record<string, unknown> = {};
  for (const key in fields) {
    const found = read(fields[key]!, value[key], pathTo(path, key));
    if (found !== undefined) values[key] = found;
  }
  return values;
}
