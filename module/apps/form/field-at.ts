import type { Field, Fields } from "@fourfold/rules";

/** The declaration of the value at a dotted path. */
export function fieldAt(fields: Fields, path: string): Field | undefined {
  const [key = "", ...rest] = path.split(".");
  return rest.reduce<Field | undefined>(
    (field, part) => (field?.type === "object" ? field.fields?.[part] : field?.item),
    fields[key],
  );
}
