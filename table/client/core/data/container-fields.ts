import { deepClone, isPlainObject, mapValues, type Data } from "../shared/objects.ts";
import { DataField, fail } from "./field.ts";
import type { DataModel } from "./model.ts";

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  protected override _emptyValue(): unknown {
    return {};
  }

  protected override _cleanType(value: unknown, source: Data): unknown {
    const plain: unknown = (value as Partial<DataModel>).toObject?.() ?? value;
    return isPlainObject(plain) ? this._cleanEntries(plain, source) : plain;
  }

  protected _cleanEntries(value: Data, _source: Data): Data {
    return deepClone(value);
  }

  protected override _checkType(value: unknown, path: string, source: Data): void {
    if (!isPlainObject(value)) fail(path, "must be a plain object");
    this._checkEntries(value, path, source);
  }

  protected _checkEntries(_value: Data, _path: string, _source: Data): void {}
}

export class SchemaField extends ObjectField {
  readonly fields: Record<string, DataField>;

  constructor(fields: Record<string, DataField>, options: Data = {}) {
    super(options);
    this.fields = mapValues(fields, (field, name) => this._adopt(field, name));
  }

  get(name: string): DataField | undefined {
    return this.fields[name];
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  override _children(): Record<string, DataField> {
    return this.fields;
  }

  /** Keeps unknown keys, so that validation can refuse them. */
  protected override _cleanEntries(value: Data): Data {
    const cleaned = { ...value };
    for (const [name, field] of this.entries()) cleaned[name] = field.clean(value[name], cleaned);
    return Object.fromEntries(Object.entries(cleaned).filter(([, entry]) => entry !== undefined));
  }

  protected override _checkEntries(value: Data, path: string): void {
    for (const key of Object.keys(value)) if (!this.has(key)) fail(`${path}.${key}`, "is not in the schema");
    for (const [name, field] of this.entries()) field.check(value[name], `${path}.${name}`, value);
  }

  override initialize(value: unknown, model: object): unknown {
    return isPlainObject(value) ? mapValues(this.fields, (field, name) => field.initialize(value[name], model)) : value;
  }

  override migrateSource(value: unknown): void {
    if (isPlainObject(value)) for (const [name, field] of this.entries()) field.migrateSource(value[name], value);
  }
}

export class EmbeddedDataField extends SchemaField {
  constructor(
    readonly model: typeof DataModel,
    options: Data = {},
  ) {
    super(model.defineSchema(), options);
  }

  override initialize(value: unknown, parent: object): unknown {
    return isPlainObject(value) ? new this.model(value, { parent, adoptSource: true }) : value;
  }

  override migrateSource(value: unknown): void {
    if (isPlainObject(value)) this.model.migrateData(value);
  }
}

export class TypedObjectField extends ObjectField {
  declare validateKey?: (key: string) => unknown;
  readonly element: DataField;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = this._adopt(element, "element");
  }

  override _children(): Record<string, DataField> {
    return { element: this.element };
  }

  protected override _cleanEntries(value: Data, source: Data): Data {
    return mapValues(value, (entry) => this.element.clean(entry, source));
  }

  protected override _checkEntries(value: Data, path: string): void {
    for (const [key, entry] of Object.entries(value)) {
      if (key.includes(".") || this.validateKey?.(key) === false) fail(path, `"${key}" is not a valid key`);
      this.element.check(entry, `${path}.${key}`);
    }
  }

  override initialize(value: unknown, model: object): unknown {
    return isPlainObject(value) ? mapValues(value, (entry) => this.element.initialize(entry, model)) : value;
  }

  override migrateSource(value: unknown, source: Data): void {
    if (isPlainObject(value)) for (const entry of Object.values(value)) this.element.migrateSource(entry, source);
  }
}

export class ArrayField extends DataField {
  readonly element: DataField;

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = this._adopt(element, "element");
  }

  override _children(): Record<string, DataField> {
    return { element: this.element };
  }

  protected override _emptyValue(): unknown {
    return [];
  }

  /** A form's "list.0.a" arrives as an object with numbered keys, and becomes the whole array. */
  protected override _cleanType(value: unknown, source: Data): unknown[] {
    const numbered = isPlainObject(value) && Object.keys(value).every((key) => /^\d+$/.test(key));
    const list: unknown[] = numbered ? Object.assign([], value) : value instanceof Set ? [...value] : [value].flat();
    return Array.from(list, (entry) => this.element.clean(entry, source));
  }

  protected override _checkType(value: unknown, path: string): void {
    if (!Array.isArray(value)) fail(path, "must be an array");
    value.forEach((entry, index) => this.element.check(entry, `${path}.${index}`));
  }

  override initialize(value: unknown, model: object): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }

  override migrateSource(value: unknown, source: Data): void {
    if (Array.isArray(value)) for (const entry of value) this.element.migrateSource(entry, source);
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: object): unknown {
    const list = super.initialize(value, model);
    return Array.isArray(list) ? new Set(list) : list;
  }
}

/** An object whose `type` chooses its schema. */
export class TypedSchemaField extends ObjectField {
  readonly types: Record<string, SchemaField>;

  constructor(types: Record<string, Record<string, DataField>>, options: Data = {}) {
    super(options);
    this.types = mapValues(types, (fields) => new SchemaField({ ...fields, type: new DataField({ required: true }) }));
  }

  protected override _cleanEntries(value: Data): Data {
    return (this.types[String(value.type)]?.clean(value) ?? value) as Data;
  }

  protected override _checkEntries(value: Data, path: string): void {
    const schema = this.types[String(value.type)] ?? fail(path, `"${String(value.type)}" is not a valid type`);
    schema.check(value, path);
  }
}
