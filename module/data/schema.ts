import { FORMAT, type Field, type Fields } from "@fourfold/rules";
import type { DataField } from "./fields";

const { ArrayField, BooleanField, HTMLField, NumberField, ObjectField, SchemaField, StringField } = foundry.data.fields;

/**
 * The Foundry field that stores a field of the rules. Foundry checks only its type. The rules check the rest when they
 * use it, so a bad value is reported on the sheet and never makes the whole document invalid.
 */
function stored(field: Field): DataField {
  const { initial, item, fields = {} } = field;
  switch (field.type) {
    case "number":
      return new NumberField({
        required: true,
        nullable: typeof initial !== "number",
        initial: typeof initial === "number" ? initial : null,
      });
    case "boolean":
      return new BooleanField({ required: true, nullable: false, initial: initial === true });
    case "list":
      return new ArrayField(stored(item ?? { type: "json" }), { required: true, nullable: false });
    case "object":
      return new SchemaField(schemaOf(fields));
    case "record":
    case "json":
      return new ObjectField({ required: true, nullable: false });
    default:
      return new StringField({
        required: true,
        nullable: false,
        blank: true,
        initial: typeof initial === "string" ? initial : "",
      });
  }
}

export const schemaOf = (fields: Fields): Record<string, DataField> =>
  Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, stored(field)]));

export const formatField = (): DataField =>
  new NumberField({ required: true, nullable: false, integer: true, initial: FORMAT });

export const descriptionField = (): DataField =>
  new HTMLField({ required: true, nullable: false, blank: true, initial: "" });

/** The base of our data models. Schemas are built at run time, so each model declares its members for the compiler. */
export class Model<Parent extends foundry.abstract.Document.Any> extends foundry.abstract.TypeDataModel<{}, Parent> {
  declare format: number;

  /** The source data, before effects and traits. This is the live object, so do not change it. */
  get stored(): Record<string, unknown> {
    return this._source;
  }
}
