import { generation } from "../environment.ts";
import { isPlainObject, type Data } from "../shared/objects.ts";
import { requireGeneration } from "../strict.ts";

// oxlint-disable-next-line no-extraneous-class -- its instances are markers
export class ForcedDeletion {}

export class ForcedReplacement {
  constructor(readonly value: unknown) {}

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

/** Converts this generation's way of deleting and replacing into the "-=" and "==" keys that are sent to the server. */
export function toMarkedKeys(changes: Data): Data {
  const entries = Object.entries(changes).map(([key, value]): [string, unknown] => {
    if (/^[-=]=/.test(key)) requireGeneration(13, `The key "${key}"`);
    if (key.startsWith("-=") && value !== null) throw new Error(`The value of "${key}" must be null.`);
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    if (value instanceof ForcedReplacement) return [`==${key}`, value.value];
    return [key, isPlainObject(value) ? toMarkedKeys(value) : value];
  });
  return Object.fromEntries(entries);
}

export function fromMarkedKeys(changes: Data): Data {
  if (generation === 13) return changes;
  const entries = Object.entries(changes).map(([key, value]): [string, unknown] => {
    if (key.startsWith("-=")) return [key.slice(2), new ForcedDeletion()];
    if (key.startsWith("==")) return [key.slice(2), new ForcedReplacement(value)];
    return [key, isPlainObject(value) ? fromMarkedKeys(value) : value];
  });
  return Object.fromEntries(entries);
}
