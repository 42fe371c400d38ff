import { isObject, text, word, type Field, type Fields, type Text, type World } from "@fourfold/rules";
import { wordsFor as fieldWords, type Say } from "../../data/localize";

export interface Option {
  value: string;
  label: string;
  selected?: boolean;
}

/** What `templates/parts/control.hbs` draws, and `read-form.ts` reads back. */
export interface Control {
  id: string;
  path: string;
  label: string;
  hint?: string;
  kind:
    "number" | "slider" | "text" | "checkbox" | "select" | "words" | "numbers" | "ticks" | "tags" | "group" | "rows";
  /** How the typed text is parsed, if not by `kind`. */
  reads?: "formula" | "decimal" | "count";
  value?: string | number | boolean;
  placeholder?: string;
  min?: number;
  max?: number;
  options?: Option[];
  /** The id of the `<datalist>` of suggested tags. */
  list?: string;
  /** What is wrong with the stored value. */
  problem?: string;
  children?: Control[];
  /** A group that is saved as null while all of its fields are empty. */
  optional?: boolean;
  /** Offers to take the value from one of the item's parameters. */
  link?: { options: Option[]; linked: boolean };
}

export interface FormContext {
  /** Unique to the window. Foundry restores focus by an element's id. */
  prefix: string;
  /**
   * A prefix for translation keys, such as a command's name: with "attack", `pool` is labelled by `field.attack-pool`.
   */
  scope?: string;
  /** Whether the number at a path is a count, where typing `-5` or `+3` changes it by that much. */
  counts?(path: string): boolean;
  world: World;
  say: Say;
}

export const controlId = (prefix: string, path: string): string => `${prefix}-${path}`.replace(/[^\w-]/g, "-");

const wordsFor = (
  family: Parameters<typeof fieldWords>[0],
  key: string,
  { world, scope }: FormContext,
): Text | undefined => fieldWords(family, key, world.game, scope);

/** Only a field that cannot be negative can be a count, since only there must "-5" mean "5 less". */
const canCount = ({ type, min = -1, fractions }: Field): boolean => type === "number" && min >= 0 && !fractions;

function readingOf(path: string, field: Field, { counts }: FormContext): Control["reads"] {
  if (field.type === "formula") return "formula";
  if (field.fractions) return "decimal";
  return canCount(field) && counts?.(path) ? "count" : undefined;
}

function optionsOf(field: Field, chosen: unknown[], context: FormContext): Option[] {
  const { world, say } = context;
  const { vocabulary, entry = vocabulary === "condition" ? vocabulary : undefined } = field;
  const slugs = world.config.entries.filter(({ type }) => type === entry).map(({ slug }) => slug);
  const offered = field.options ?? (vocabulary ? world.vocabulary(vocabulary) : slugs);
  const labelOf = (id: string): Text => field.labels?.[id] ?? (entry ? (world.entry(entry, id)?.name ?? id) : word(id));
  // A stored value that is no longer offered stays in the list, or saving the form would silently change it.
  const all = new Set([...offered, ...chosen.filter((one) => typeof one === "string" && one).map(String)]);
  return [...all].map((value) => ({ value, label: say(labelOf(value)), selected: chosen.includes(value) }));
}

function listControl(
  { item = { type: "text" } }: Field,
  values: unknown[],
  base: Omit<Control, "kind">,
  context: FormContext,
): Control {
  if (item.type === "choice") return { ...base, kind: "ticks", options: optionsOf(item, values, context) };
  if (item.type === "number") return { ...base, kind: "numbers", value: values.join(", ") };
  if (item.type !== "object")
    return { ...base, kind: "words", value: values.join(", "), options: optionsOf(item, [], context) };
  const rows = [...values, {}, ...(values.length ? [] : [{}])];
  const children = rows.map((row, index) =>
    controlOf(`${base.path}.${index}`, { ...item, optional: true }, row, context, `${base.label} ${index + 1}`),
  );
  return { ...base, kind: "rows", children };
}

/** The input for one declared field. Its label is `field.<group>-<key>`, `field.<key>`, or else `word.<key>`. */
export function controlOf(path: string, field: Field, given: unknown, context: FormContext, label?: string): Control {
  const { say } = context;
  const key = path.split(".").at(-1) ?? path;
  const hint = wordsFor("hint", key, context);
  const base = {
    id: controlId(context.prefix, path),
    path,
    label:
      label ??
      say(wordsFor("field", path.replaceAll(".", "-"), context) ?? wordsFor("field", key, context) ?? word(key)),
    hint: hint === undefined || label !== undefined ? undefined : say(hint),
  };
  const value = given === "" ? field.initial : (given ?? field.initial);
  const shown = typeof value === "string" || typeof value === "number" ? value : "";
  if (field.type === "boolean") return { ...base, kind: "checkbox", value: value === true };
  if (field.slider) return { ...base, kind: "slider", value: shown, min: field.min, max: field.max };
  if (field.type === "list") return listControl(field, Array.isArray(value) ? value : [], base, context);
  if (field.type === "object" || field.type === "record") {
    const fields =
      field.fields ??
      Object.fromEntries(
        (field.options ?? []).map((one) => [one, { ...field.item, type: field.item?.type ?? "text", optional: true }]),
      );
    return {
      ...base,
      kind: "group",
      optional: field.optional,
      children: controlsOf(fields, value, { ...context, scope: context.scope ?? key }, `${path}.`),
    };
  }
  if (field.type !== "choice" && !field.entry && (!field.vocabulary || field.vocabulary === "tag")) {
    return {
      ...base,
      kind: field.type === "number" ? "number" : "text",
      reads: readingOf(path, field, context),
      value: shown,
    };
  }
  const blank = { value: "", label: say(wordsFor("blank", key, context) ?? text("form.blank")), selected: !shown };
  return {
    ...base,
    kind: "select",
    options: [...(field.optional || !shown ? [blank] : []), ...optionsOf(field, [shown], context)],
  };
}

export const controlsOf = (fields: Fields, values: unknown, context: FormContext, prefix: string = ""): Control[] =>
  Object.entries(fields).map(([key, field]) =>
    controlOf(prefix + key, field, isObject(values) ? values[key] : undefined, context),
  );
