import { deepClone, type Data } from "../shared/objects.ts";

export class DataModelValidationError extends Error {}

/**
 * `clean` converts a value to the field's type, and `check` then validates it. Each gets the whole `source` as context.
 */
export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare blank?: boolean;
  declare choices?: unknown[] | Data | (() => unknown[] | Data);
  declare validationError?: string;
  name = "";
  parent: DataField | null = null;

  static get _defaults(): Data {
    return { required: false, nullable: false, initial: undefined, label: "", hint: "" };
  }

  constructor(readonly options: Data = {}) {
    const { validate: _validate, ...settings } = options;
    Object.assign(this, new.target._defaults, settings);
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source: Data = {}): unknown {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this._emptyValue() : undefined;
  }

  clean(value: unknown, source: Data = {}): unknown {
    const given = value === undefined || (value === null && !this.nullable) ? this.getInitialValue(source) : value;
    return given === undefined || given === null ? given : this._cleanType(given, source);
  }

  /** Throws an error that names the path of the first bad value. */
  check(value: unknown, path: string, source: Data = {}): void {
    if (value === undefined) return this.required ? fail(path, "is required") : undefined;
    if (value === null) return this.nullable ? undefined : fail(path, "may not be null");
    this._checkType(value, path, source);
    if (this.choices && value !== "") {
      const choices = typeof this.choices === "function" ? this.choices() : this.choices;
      const allowed = Array.isArray(choices) ? choices.map(String) : Object.keys(choices);
      if (!allowed.includes(`${value as string}`)) fail(path, `${JSON.stringify(value)} is not a valid choice`);
    }
    const { validate } = this.options;
    if (typeof validate === "function" && value !== "" && validate(value, { source }) === false) {
      fail(path, this.validationError ?? "is not a valid value");
    }
  }

  initialize(value: unknown, _model: object): unknown {
    return deepClone(value);
  }

  migrateSource(_value: unknown, _source: Data): void {}

  getField(path: string | string[]): DataField | undefined {
    const keys = typeof path === "string" ? path.split(".") : path;
    return keys.reduce<DataField | undefined>((field, key) => field?._children()[key], this);
  }

  _children(): Record<string, DataField> {
    return {};
  }

  protected _adopt(child: DataField, name: string): DataField {
    if (!(child instanceof DataField)) throw new Error(`"${name}" is not a DataField.`);
    if (child.parent) throw new Error(`The field "${name}" already belongs to another field.`);
    return Object.assign(child, { name, parent: this });
  }

  protected _emptyValue(): unknown {
    return this.nullable ? null : undefined;
  }

  protected _cleanType(value: unknown, _source: Data): unknown {
    return value;
  }

  protected _checkType(_value: unknown, _path: string, _source: Data): void {}
}

export function fail(path: string, problem: string): never {
  throw new DataModelValidationError(`${path}: ${problem}`);
}
