import { isObject } from "@fourfold/rules";

// Short names for the Foundry fields that cards, fights and the history are declared with.

const { AnyField, ArrayField, BooleanField, NumberField, ObjectField, SchemaField, StringField } = foundry.data.fields;

export type DataField = foundry.data.fields.DataField.Any;
export type Schema = Record<string, DataField>;

const REQUIRED = { required: true, nullable: false };
/** A value that is left out of the stored data while it has none. */
export const OPTIONAL = { required: false, nullable: false, initial: undefined };
export const NULLABLE = { required: true, nullable: true, initial: null };

export const string = (options: object = REQUIRED): DataField =>
  new StringField({ blank: true, trim: false, ...options });
export const oneOf = (choices: readonly string[], options: object = REQUIRED): DataField =>
  new StringField({ choices: [...choices], ...options });
export const number = (options: object = { ...REQUIRED, initial: 0 }): DataField => new NumberField(options);
export const boolean = (options: object = OPTIONAL): DataField => new BooleanField(options);
export const list = (element: DataField, options: object = REQUIRED): DataField => new ArrayField(element, options);
export const shape = (fields: Schema, options: object = REQUIRED): DataField => new SchemaField(fields, options);

/** The rules' `Text`: a string, a number, a list or an object. */
export const words = (options: object = REQUIRED): DataField => new AnyField(options);

/** An object that the rules check when they use it, such as a command. It must have a string under each of `keys`. */
export const object = (keys: string[] = [], options: object = REQUIRED): DataField =>
  new ObjectField({
    ...options,
    validate: (value: unknown) => isObject(value) && keys.every((key) => typeof value[key] === "string"),
  });
