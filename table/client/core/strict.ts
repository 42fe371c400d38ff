import { generation } from "./environment.ts";

// Keys that promises, JSON and test runners read on any object, so reading them must not throw.
const PROBES = new Set(["then", "toJSON", "__proto__"]);

/** Makes reading a missing member an error. */
export function strict<T extends object>(name: string, members: T): T {
  return new Proxy(members, {
    get(target, key): unknown {
      if (typeof key === "symbol" || key in target || PROBES.has(key)) return Reflect.get(target, key);
      throw new Error(`${name}.${key} is not available at the practice table (generation ${generation}).`);
    },
  });
}

export function requireGeneration(wanted: 13 | 14, what: string): void {
  if (generation !== wanted) throw new Error(`${what} belongs to generation ${wanted}, and this is ${generation}.`);
}

export function forbid(owner: object, key: string, reason: string): void {
  Object.defineProperty(owner, key, {
    configurable: true,
    get(): never {
      throw new Error(`${key} ${reason}.`);
    },
  });
}
