import { deepClone, difference, expandObject, patch, type Data } from "../shared/objects.ts";
import { SchemaField } from "./container-fields.ts";
import type { DataField } from "./field.ts";
import { fromMarkedKeys, toMarkedKeys } from "./operators.ts";

export interface ModelContext extends Data {
  parent?: object | null;
  /** The data is part of the parent's valid source, and is shared with it. */
  adoptSource?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

/** Subclasses must `declare` their fields, because a field initializer would overwrite what this constructor sets. */
export class DataModel {
  declare readonly _source: Data;
  declare readonly parent: object | null;

  static LOCALIZATION_PREFIXES: string[] = [];

  constructor(data: object = {}, context: ModelContext = {}) {
    Object.defineProperty(this, "parent", { value: context.parent ?? null });
    this._configure(context);
    const given = data instanceof DataModel ? data.toObject() : (data as Data);
    Object.defineProperty(this, "_source", { value: context.adoptSource ? given : this._validSource(given) });
    this._initialize(context);
  }

  static defineSchema(): Record<string, DataField> {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    this.schema.migrateSource(source);
    return source;
  }

  static cleanData(source: Data = {}): Data {
    return this.schema.clean(source) as Data;
  }

  static validateJoint(_source: Data): void {}

  static fromSource(source: Data, context: ModelContext = {}): DataModel {
    return new this(source, context);
  }

  get schema(): SchemaField {
    return this._class.schema;
  }

  protected get _class(): typeof DataModel {
    return this.constructor as typeof DataModel;
  }

  protected _configure(_context: ModelContext): void {}

  protected _initialize(_context: ModelContext = {}): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this);
      // A field gives a function for a value that it looks up on each read.
      const access = typeof value === "function" ? { get: value as () => unknown } : { value, writable: true };
      Object.defineProperty(this, name, { ...access, enumerable: true, configurable: true });
    }
  }

  protected _validSource(data: Data): Data {
    return this._checked(this._class.migrateData(expandObject(data)));
  }

  protected _checked(data: Data): Data {
    const source = this._class.cleanData(data);
    this.schema.check(source, this._class.name);
    this._class.validateJoint(source);
    return source;
  }

  /** The valid source that these changes would give. */
  _preview(changes: Data): Data {
    return this._checked(patch(this.toObject(), changes));
  }

  /** Expands and migrates an update. As in Foundry, `migrateData` is given only the changed keys. */
  _migrateChanges(changes: object): Data {
    return this._class.migrateData(expandObject(changes));
  }

  protected _replaceSource(source: Data): void {
    for (const key of Object.keys(this._source)) delete this._source[key];
    Object.assign(this._source, source);
  }

  updateSource(changes: object = {}, options: Data = {}): Data {
    const source = this._preview(markChanges(this._migrateChanges(changes), options));
    const changed = difference(this._source, source);
    if (!options.dryRun) {
      this._replaceSource(source);
      this.reset();
    }
    return fromMarkedKeys(changed);
  }

  validate({ changes = {} } = {}): boolean {
    this.updateSource(changes, { dryRun: true });
    return true;
  }

  reset(): void {
    this._initialize();
  }

  clone(changes: object = {}, context: ModelContext = {}): this {
    const source = this._preview(toMarkedKeys(expandObject(changes)));
    return new this._class(source, { parent: this.parent, ...context }) as this;
  }

  toObject(source = true): Data {
    if (source) return deepClone(this._source);
    const plain = (_key: string, value: unknown): unknown => (value instanceof Set ? [...value] : value);
    const entries = this.schema.keys().map((name) => {
      const value: unknown = Reflect.get(this, name);
      return [name, value instanceof DataModel ? value.toObject(false) : value];
    });
    return JSON.parse(JSON.stringify(Object.fromEntries(entries), plain)) as Data;
  }

  toJSON(): Data {
    return this.toObject();
  }
}

export function markChanges(changes: Data, { recursive }: Data): Data {
  const entries = Object.entries(toMarkedKeys(changes));
  return Object.fromEntries(
    entries.map(([key, value]) => [recursive === false && /^[a-z]/.test(key) ? `==${key}` : key, value]),
  );
}

export class TypeDataModel extends DataModel {
  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(_data: Data, _options: Data, _user: object): Promise<boolean | void> {}
  async _preUpdate(_changes: Data, _options: Data, _user: object): Promise<boolean | void> {}
  async _preDelete(_options: Data, _user: object): Promise<boolean | void> {}
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}
