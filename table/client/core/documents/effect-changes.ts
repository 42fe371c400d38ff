import { ArrayField, BooleanField, NumberField } from "../data/fields.ts";
import { DataModel } from "../data/model.ts";
import { getProperty, setProperty } from "../shared/objects.ts";
import type { Document } from "./document.ts";

export interface EffectChange {
  key: string;
  type: string;
  value: unknown;
  phase: string;
  priority: number;
}

const ARITHMETIC: Record<string, (current: number, delta: number) => number> = {
  add: (current, delta) => current + delta,
  subtract: (current, delta) => current - delta,
  multiply: (current, delta) => current * delta,
  upgrade: Math.max,
  downgrade: Math.min,
  override: (_current, delta) => delta,
};

function combine(current: unknown, { type, value }: EffectChange): unknown {
  if (typeof current === "number") return ARITHMETIC[type]?.(current, Number(value) || 0) ?? current;
  if (typeof current === "boolean") {
    const delta = value === true || value === "true";
    if (type === "override") return delta;
    return type === "add" || type === "upgrade" ? current || delta : current && delta;
  }
  const adds = type === "add";
  if (!adds && type !== "override") return current;
  if (current instanceof Set) return new Set([...(adds ? current : []), value]);
  if (Array.isArray(current)) return [...(adds ? current : []), value];
  return adds && typeof current === "string" ? current + String(value) : value;
}

/** Changes a prepared value, within the bounds of its field if it has one, and returns the result. */
export function applyChange(target: Document, change: EffectChange): unknown {
  const schema = target.system instanceof DataModel ? target.system.schema : undefined;
  const field = change.key.startsWith("system.") ? schema?.getField(change.key.slice("system.".length)) : undefined;
  const blank = field instanceof BooleanField ? false : field instanceof NumberField ? 0 : undefined;
  const combined = combine(getProperty(target, change.key) ?? blank, change);
  const result = field && !(field instanceof ArrayField) ? field.clean(combined) : combined;
  setProperty(target, change.key, result);
  return result;
}
