import { BadInput, within } from "../../values/errors";
import {
  choice,
  decimal,
  diceFormula,
  flag,
  json,
  listOf,
  optional,
  plainText,
  tagList,
  wordOf,
  type Field,
  type Values,
} from "../../values/fields";
import { read, readFields } from "../../values/read";
import { text } from "../../values/text";

export const PARAMETER_FIELDS = {
  id: { ...plainText(), pattern: /^[a-z]\w*$/i, patternError: "parameterId" },
  label: plainText(),
  type: choice(["number", "choice", "choices", "boolean", "text", "dice", "tags", "stat", "save", "condition"]),
  options: listOf(plainText(), 100),
  value: optional(json()),
  /** The Ruling whose value is used while a number parameter is blank. */
  ruling: optional(plainText()),
};
export type Parameter = Values<typeof PARAMETER_FIELDS>;

/** The field that validates a parameter's value. */
export function fieldOf({ type, options, ruling }: Parameter): Field {
  if (type === "number") return ruling ? optional(decimal(-100_000, 100_000)) : decimal(-100_000, 100_000);
  if (type === "choice") return choice(options);
  if (type === "choices") return listOf(choice(options));
  if (type === "dice") return optional(diceFormula());
  if (type === "tags") return tagList();
  if (type === "stat" || type === "save" || type === "condition") return optional(wordOf(type));
  return type === "boolean" ? flag() : optional(plainText());
}

export const readDeclaration = (stored: unknown, index: number): Parameter =>
  readFields(PARAMETER_FIELDS, stored, `parameters.${index}`);

export function readValue(parameter: Parameter, value: unknown = parameter.value): unknown {
  return within(parameter.id, () => {
    const checked = read(fieldOf(parameter), value);
    // Reject an empty list. To a rule it means all damage types, the opposite of what unticking every box intends.
    if (Array.isArray(checked) && !checked.length) throw new BadInput("", text("error.noChoice"));
    return checked;
  });
}

/** The tags with which a rule tests a parameter: `param:invisible`, `param:grade:resistance`. */
export function tagsOf(id: string, value: unknown): string[] {
  const tag = `param:${id}`.toLowerCase();
  if (!value) return [];
  const values: unknown[] = [value].flat();
  return [tag, ...values.map((one) => `${tag}:${String(one).toLowerCase()}`)];
}
