import type { Json, Text } from "./text";

/** Lists of ids that depend on the world's game. */
export type Vocabulary = "stat" | "save" | "pool" | "condition" | "tag";

/** Declares a value once. Its validation, its form control and its Foundry data field all derive from this. */
export interface Field<T = unknown> {
  type: "number" | "boolean" | "text" | "formula" | "choice" | "list" | "object" | "record" | "json";
  initial?: T;
  optional?: boolean;
  min?: number;
  max?: number;
  fractions?: boolean;
  /** The number is a moment of game time: one that had passed when it was stored, or one that was still to come. */
  moment?: "past" | "future";
  /** Forms show the number as a slider from `min` to `max`. */
  slider?: boolean;
  /** The formula may contain dice. */
  dice?: boolean;
  pattern?: RegExp;
  /** A value that matches `pattern`, shown in the error message. */
  example?: string;
  /** The translation key, under `error`, for a value that fails `pattern`. The default message describes an id. */
  patternError?: string;
  options?: readonly string[];
  /** Labels for options that have no translation key, such as the names of items. */
  labels?: Record<string, Text>;
  vocabulary?: Vocabulary;
  /** The value is the slug of a compendium entry of this item type. */
  entry?: string;
  item?: Field;
  fields?: Fields;
}
export type Fields = Record<string, Field>;

type ValueOf<F> = F extends Field<infer T> ? T : never;
type OptionalKeys<F extends Fields> = { [K in keyof F]: F[K] extends { optional: true } ? K : never }[keyof F];
/** The object that results from reading the fields `F`. */
export type Values<F extends Fields> = { [K in Exclude<keyof F, OptionalKeys<F>>]: ValueOf<F[K]> } & {
  [K in OptionalKeys<F>]?: ValueOf<F[K]>;
};

const LARGEST = 1e9;

export const integer = (min: number = -LARGEST, max: number = LARGEST): Field<number> => ({ type: "number", min, max });
export const decimal = (min: number = -LARGEST, max: number = LARGEST): Field<number> => ({
  ...integer(min, max),
  fractions: true,
});
export const flag = (initial: boolean = false): Field<boolean> => ({ type: "boolean", initial });
export const plainText = (): Field<string> => ({ type: "text" });
/** Ids have no dots, since Foundry reads a dot in a key as a path. */
export const identifier = (): Field<string> => ({ type: "text", pattern: /^[\p{L}\p{N}_-]+$/u });
/** The slug of a compendium entry of this item type. */
export const entryOf = (entry: string): Field<string> => ({ ...identifier(), entry });
/** An id from one of the world's lists, such as a stat or a condition. */
export const wordOf = (vocabulary: Vocabulary): Field<string> => ({ type: "text", vocabulary });
export const formula = (): Field<string> => ({ type: "formula" });
/** A formula for a distance, a time or the like, which cannot be below 0. */
export const measure = (): Field<string> => ({ ...formula(), min: 0 });
export const diceFormula = (): Field<string> => ({ ...measure(), dice: true });
export const json = (): Field<Json> => ({ type: "json" });
export const choice = <const T extends string>(options: readonly T[]): Field<T> => ({ type: "choice", options });
/** A choice whose options are built when the dialog opens. The first option is the default. */
export const labelled = (options: [id: string, label: Text][]): Field<string> => ({
  ...choice(options.map(([id]) => id)),
  labels: Object.fromEntries(options),
  initial: options[0]?.[0],
});
export const listOf = <T>(item: Field<T>, max: number = 1000): Field<T[]> => ({ type: "list", item, max, initial: [] });
export const objectOf = <F extends Fields>(fields: F): Field<Values<F>> => ({ type: "object", fields });
export const recordOf = <T>(item: Field<T>, keys?: readonly string[]): Field<Record<string, T>> => ({
  type: "record",
  item,
  options: keys,
  initial: {},
});
export const tagList = (): Field<string[]> => listOf(wordOf("tag"));

export const optional = <T>(field: Field<T>): Field<T> & { optional: true } => ({
  ...field,
  initial: undefined,
  optional: true,
});
/** Gives a field a default value. */
export const initially = <T>(initial: NoInfer<T>, field: Field<T>): Field<T> => ({ ...field, initial });
