import { deepClone, getProperty, patch, type Data } from "./objects.ts";
import type { Source, Step, WorldData, Write } from "./protocol.ts";

/** For each kind of document, the kinds that it embeds and the keys that hold them. */
export const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  JournalEntry: { JournalEntryPage: "pages" },
  Region: { RegionBehavior: "behaviors" },
  Scene: {
    Level: "levels",
    Region: "regions",
    AmbientLight: "lights",
    MeasuredTemplate: "templates",
    Token: "tokens",
    Wall: "walls",
  },
  Combat: { Combatant: "combatants" },
};

export function listAt(owner: Data, key: string): Source[] {
  return (owner[key] ??= []) as Source[];
}

function byId(list: Source[] | undefined, id: unknown): Source | undefined {
  return list?.find((entry) => entry._id === id);
}

/** Like `patch`, but embedded documents merge by id. */
export function patchDocument(documentName: string, source: Data, changes: Data, base: Data = {}): Data {
  const own = { ...changes };
  for (const [childName, key] of Object.entries(EMBEDDED[documentName] ?? {})) {
    if (!Array.isArray(own[key])) continue;
    for (const entry of listAt(own, key)) {
      const child = entry._id ? ownEntry(listAt(source, key), listAt(base, key), entry._id) : undefined;
      if (child) patchDocument(childName, child, entry);
      else listAt(source, key).push(deepClone(entry));
    }
    delete own[key];
  }
  return patch(source, own);
}

/** A token's delta takes a whole copy of an inherited document before changing it. */
function ownEntry(list: Source[], inherited: Source[], id: string): Source | undefined {
  const original = byId(inherited, id);
  if (original && !byId(list, id)) list.push(deepClone(original));
  return byId(list, id);
}

/** An unlinked token's actor: the base actor under the token's delta. */
export function applyDelta(base: Source, delta: Data): Source {
  const { items = [], effects = [], ...rest } = deepClone(delta);
  const actor = patch(deepClone(base), rest);
  for (const [key, overrides] of Object.entries({ items, effects })) {
    const all = [...listAt(actor, key), ...(overrides as Source[])];
    actor[key] = [...new Map(all.map((entry) => [entry._id, entry])).values()].filter((entry) => !entry._tombstone);
  }
  return { ...actor, _id: base._id };
}

export function tokenActor(world: WorldData, token: Data): Source | undefined {
  const base = byId(world.documents.Actor, token.actorId);
  return base && !token.actorLink ? applyDelta(base, (token.delta ?? {}) as Data) : base;
}

/** The stored data at the end of a path, for reading only. */
export function findSource(world: WorldData, path: Step[]): Source | undefined {
  const [name, id] = path.at(-1) ?? ["", ""];
  const [parentName] = path.at(-2) ?? [];
  if (!parentName) return byId(world.documents[name], id);
  const parent = findSource(world, path.slice(0, -1));
  if (!parent) return undefined;
  if (parentName === "Token") return parent.actorLink || parent.actorId !== id ? undefined : tokenActor(world, parent);
  return byId(getProperty(parent, embeddedKey(parentName, name)) as Source[] | undefined, id);
}

export function embeddedKey(parentName: string, childName: string): string {
  const key = EMBEDDED[parentName]?.[childName];
  if (!key) throw new Error(`${childName} is not embedded in ${parentName} at the practice table.`);
  return key;
}

interface Place {
  name: string;
  data: Data;
  /** What a token's delta inherits. */
  base: Data;
}

function openPlace(world: WorldData, path: Step[]): Place {
  let place: Place = { name: "", data: world.documents, base: {} };
  for (const [name, id] of path) {
    if (place.name === "Token") {
      place = { name, data: (place.data.delta ??= {}) as Data, base: byId(world.documents.Actor, id) ?? {} };
    } else place = { name, data: ownEntry(...listsOf(place, name), id) ?? {}, base: {} };
  }
  return place;
}

function listsOf({ name, data, base }: Place, childName: string): [own: Source[], inherited: Source[]] {
  const key = name ? embeddedKey(name, childName) : childName;
  return [listAt(data, key), listAt(base, key)];
}

/** The server and every page run this same function, so that all hold the same data. */
export function applyWrite(world: WorldData, { action, documentName, parent, entries }: Write): void {
  for (const entry of entries) {
    if (action === "update") {
      const { data, base } = openPlace(world, [...parent, [documentName, entry._id]]);
      const { _id, ...changes } = entry;
      patchDocument(documentName, data, changes, base);
      continue;
    }
    const [list, inherited] = listsOf(openPlace(world, parent), documentName);
    const index = list.findIndex(({ _id }) => _id === entry._id);
    if (index >= 0) list.splice(index, 1);
    if (action === "create") list.push(deepClone(entry));
    else if (byId(inherited, entry._id)) list.push({ _id: entry._id, _tombstone: true });
  }
}
