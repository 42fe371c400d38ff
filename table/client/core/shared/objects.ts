export type Data = Record<string, unknown>;

export function isPlainObject(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** Copies plain objects and arrays. Instances of classes are shared. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  return isPlainObject(value) ? (mapValues(value, deepClone) as T) : value;
}

export function mapValues<T, U>(object: Record<string, T>, map: (value: T, key: string) => U): Record<string, U> {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value, key)]));
}

export function equal(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((value, i) => equal(value, b[i]));
  if (!isPlainObject(a) || !isPlainObject(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => equal(a[key], b[key]));
}

export function getProperty(object: unknown, path: string): unknown {
  if (isPlainObject(object) && path in object) return object[path];
  return path.split(".").reduce((at, key) => (at && typeof at === "object" ? (at as Data)[key] : undefined), object);
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".").map(safeKey);
  const last = keys.pop() ?? path;
  const owner = keys.reduce((at, key) => (at[key] ??= {}) as Data, object as Data);
  const changed = owner[last] !== value;
  owner[last] = value;
  return changed;
}

export function expandObject(object: object): Data {
  const expand = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(expand);
    return isPlainObject(value) ? expandObject(value) : value;
  };
  const expanded: Data = {};
  for (const [path, value] of Object.entries(object)) setProperty(expanded, path, expand(value));
  return expanded;
}

function safeKey(key: string): string {
  if (key in Object.prototype) throw new Error(`"${key}" cannot be a key.`);
  return key;
}

/** Applies changes in place: objects merge, "-=key" deletes, "==key" and every other value replace. */
export function patch(target: Data, changes: Data): Data {
  for (const [marked, value] of Object.entries(changes)) {
    const key = safeKey(marked.replace(/^[-=]=/, ""));
    const current = marked === key ? target[key] : undefined;
    if (marked.startsWith("-=")) delete target[key];
    else if (isPlainObject(value)) target[key] = patch(isPlainObject(current) ? current : {}, value);
    else if (value !== undefined) target[key] = deepClone(value);
  }
  return target;
}

/** The changes that `patch` needs to turn `before` into `after`. Keys in `forced` are included even if unchanged. */
export function difference(before: Data, after: Data, forced: Data = {}): Data {
  const changes: Data = {};
  for (const key of Object.keys({ ...before, ...after })) {
    const [was, is, force] = [before[key], after[key], forced[key]];
    if (is === undefined) {
      if (was !== undefined) changes[`-=${key}`] = null;
    } else if (`==${key}` in forced) changes[`==${key}`] = is;
    else if (isPlainObject(was) && isPlainObject(is)) {
      const inner = difference(was, is, isPlainObject(force) ? force : {});
      if (Object.keys(inner).length > 0) changes[key] = inner;
    } else if (force !== undefined || !equal(was, is)) changes[key] = is;
  }
  return changes;
}
