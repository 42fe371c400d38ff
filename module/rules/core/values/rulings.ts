import { choice, decimal, flag, formula, initially, integer, type Field } from "./fields";
import { evaluate } from "./formula/evaluate";
import { BadInput, within } from "./errors";
import { dividesByVariable, parseFormula } from "./formula/parse";
import { read } from "./read";
import { text, word, type Text } from "./text";

/** A gap in the published rules, and how we fill it. The GM can change a Ruling only if it has a `field`. */
export interface Ruling<T = unknown> {
  id: string;
  field?: Field<T>;
  /** The variables that the Ruling's formula may read. */
  variables?: string[];
}
/** A Ruling that the GM can change. */
export interface OpenRuling<T> extends Ruling<T> {
  field: Field<T>;
}

/** A Ruling that is documented but has no setting. */
export const fixedRuling = (id: string): Ruling => ({ id });
export const numberRuling = (id: string, initial: number, min?: number, max?: number): OpenRuling<number> => ({
  id,
  field: initially(initial, integer(min, max)),
});
export const factorRuling = (id: string, initial: number, min: number = 0, max: number = 100): OpenRuling<number> => ({
  id,
  field: initially(initial, decimal(min, max)),
});
export const flagRuling = (id: string, initial: boolean): OpenRuling<boolean> => ({ id, field: flag(initial) });
export const formulaRuling = (id: string, initial: string, variables: string[]): OpenRuling<string> => ({
  id,
  field: initially(initial, formula()),
  variables,
});
/** The first option is the default. */
export const choiceRuling = <const T extends string>(id: string, options: readonly [T, ...T[]]): OpenRuling<T> => ({
  id,
  field: initially(options[0], choice(options)),
});

export const isOpenRuling = (ruling: Ruling): ruling is OpenRuling<unknown> => ruling.field !== undefined;

/** A Ruling's value as text for the user. */
export function describeRuling({ field }: Ruling, value: unknown): Text {
  if (typeof value === "boolean") return text(value ? "rulings.on" : "rulings.off");
  if (typeof value === "number") return value;
  return field?.type === "choice" ? (field.labels?.[String(value)] ?? word(String(value))) : String(value);
}

const LARGE_SAMPLE = 10_000;

/** Validates a Ruling's value. A formula must work for any creature, because every sheet is prepared with it. */
export function readRuling<T>(ruling: OpenRuling<T>, given: unknown): T {
  const path = `rulings.${ruling.id}`;
  const value = read(ruling.field, given, path);
  if (ruling.variables && given !== undefined) {
    const known = (name: string): number | undefined => (ruling.variables?.includes(name) ? LARGE_SAMPLE : undefined);
    if (dividesByVariable(parseFormula(String(value)))) throw new BadInput(path, text("rulings.divisor"));
    within(path, () => evaluate(String(value), known, (count) => count));
  }
  return value;
}
