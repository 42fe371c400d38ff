import type { Data } from "../shared/objects.ts";
import { DataField, fail } from "./field.ts";

export class AnyField extends DataField {}

export class BooleanField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }

  protected override _cleanType(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min?: number;
  declare max?: number;
  declare step?: number;
  declare integer?: boolean;
  declare positive?: boolean;

  static override get _defaults(): Data {
    return { ...super._defaults, nullable: true };
  }

  protected override _cleanType(value: unknown): number | null {
    if (value === "" && this.nullable) return null;
    const number = this.integer ? Math.round(Number(value)) : Number(value);
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override _checkType(value: unknown, path: string): void {
    if (!Number.isFinite(value)) fail(path, "must be a finite number");
    if (this.positive && Number(value) <= 0) fail(path, "must be positive");
  }
}

export class StringField extends DataField {
  declare trim: boolean;

  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true };
  }

  constructor(options: Data = {}) {
    super(options);
    if (this.choices) this.blank = options.blank === true;
  }

  protected override _emptyValue(): unknown {
    return this.blank ? "" : super._emptyValue();
  }

  protected override _cleanType(value: unknown): unknown {
    if (typeof value === "object") return value;
    const text = this.trim ? String(value as string).trim() : String(value as string);
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  protected override _checkType(value: unknown, path: string): void {
    if (typeof value !== "string") fail(path, "must be a string");
    if (value === "" && !this.blank) fail(path, "may not be blank");
    if (value !== "" && !this._accepts(value)) fail(path, `"${value}" does not suit a ${this.constructor.name}`);
  }

  protected _accepts(_text: string): boolean {
    return true;
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

class ReferenceField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }
}

export class FilePathField extends ReferenceField {
  declare categories?: string[];

  protected override _accepts(path: string): boolean {
    const imagesOnly = this.categories?.join() === "IMAGE";
    return !imagesOnly || /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i.test(path);
  }
}

export class ColorField extends ReferenceField {
  protected override _accepts(color: string): boolean {
    return /^#[\da-f]{6}$/i.test(color);
  }
}

export class DocumentIdField extends ReferenceField {
  protected override _accepts(id: string): boolean {
    return /^[a-zA-Z\d]{16}$/.test(id);
  }
}

export class DocumentUUIDField extends ReferenceField {
  declare type?: string;

  protected override _accepts(uuid: string): boolean {
    const shaped = /^(Compendium\.[\w-]+\.[\w-]+\.)?([A-Z]\w+\.[a-zA-Z\d]{16}(\.|$))+$/.test(uuid);
    return shaped && (!this.type || uuid.split(".").at(-2) === this.type);
  }
}
