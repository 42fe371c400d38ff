import { toMarkedKeys } from "./data/operators.ts";
import { requireGeneration } from "./strict.ts";
import { deepClone, difference, expandObject, getProperty, isPlainObject, type Data } from "./shared/objects.ts";

export { deepClone, equal as objectsEqual, expandObject, getProperty, setProperty } from "./shared/objects.ts";

interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  performDeletions?: boolean;
  applyOperators?: boolean;
}

export function mergeObject<T extends object>(original: T, other: object = {}, options: MergeOptions = {}): T & Data {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  if (options.performDeletions) requireGeneration(13, "performDeletions");
  if (options.applyOperators) requireGeneration(14, "applyOperators");
  const operate = options.performDeletions ?? options.applyOperators;
  const merge = (target: Data, source: Data, insert: boolean): Data => {
    for (const [key, value] of Object.entries(source)) {
      const current = target[key];
      if (operate && key.startsWith("-=")) delete target[key.slice(2)];
      else if (operate && key.startsWith("==")) target[key.slice(2)] = value;
      else if (recursive && isPlainObject(current) && isPlainObject(value)) merge(current, value, insertValues);
      else if (key in target ? overwrite : insert) target[key] = value;
    }
    return target;
  };
  const source = operate ? toMarkedKeys(expandObject(other)) : expandObject(other);
  return merge(inplace ? (original as Data) : expandObject(original), source, insertKeys) as T & Data;
}

export function flattenObject(object: object): Data {
  const entries = Object.entries(object).flatMap(([key, value]): [string, unknown][] => {
    if (!isPlainObject(value) || isEmpty(value)) return [[key, value]];
    return Object.entries(flattenObject(value)).map(([path, inner]) => [`${key}.${path}`, inner]);
  });
  return Object.fromEntries(entries);
}

export function diffObject(original: Data, other: Data): Data {
  return difference(original, mergeObject(deepClone(original), other));
}

export function hasProperty(object: object, path: string): boolean {
  return getProperty(object, path) !== undefined;
}

export function isEmpty(value: unknown): boolean {
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  if (Array.isArray(value) || isPlainObject(value)) return Object.keys(value).length === 0;
  return value === undefined || value === null;
}

export function duplicate<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

export function randomID(length = 16): string {
  const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
  return Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => letters[n % letters.length]).join("");
}

export function escapeHTML(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function isNewerVersion(version: string | number, than: string | number): boolean {
  return String(version).localeCompare(String(than), "en", { numeric: true }) > 0;
}

export function debounce<A extends unknown[]>(callback: (...args: A) => unknown, delay: number): (...args: A) => void {
  let timer: ReturnType<typeof setTimeout>;
  return (...args) => {
    clearTimeout(timer);
    timer = setTimeout(() => callback(...args), delay);
  };
}

/** Runs at most `max` tasks at once, in the order given. */
export class Semaphore {
  readonly #waiting: (() => void)[] = [];
  active = 0;

  constructor(readonly max = 1) {}

  async add<A extends unknown[], T>(task: (...args: A) => T, ...args: A): Promise<Awaited<T>> {
    if (this.active < this.max) this.active++;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await task(...args);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.active--;
    }
  }
}
