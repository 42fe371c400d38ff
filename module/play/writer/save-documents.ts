import {
  carryOver,
  compare,
  Documents,
  isObject,
  Refusal,
  same,
  text,
  valueAt,
  type Doc,
  type Patch,
} from "@fourfold/rules";
import { deleting, replacing } from "../../compat";
import { unchecked, write } from "../../data/write";
import { encounterOf, turnIn } from "../combat/state";
import { keptSettings } from "../history/created-actors";
import { fightIn, rootOf, type Root } from "../history/documents";
import { WorldStore } from "../history/store";

type Raw = Record<string, unknown>;
type Owner = Root | ActiveEffect.Implementation;

const EMBEDDED = { items: "Item", effects: "ActiveEffect", combatants: "Combatant" };

/** What the writer needs of any document that holds others. Foundry's types give each of them its own signatures. */
interface Holder {
  getEmbeddedDocument(name: string, id: string): Owner | undefined;
  createEmbeddedDocuments(name: string, data: object[], options: object): Promise<unknown>;
  updateEmbeddedDocuments(name: string, updates: object[], options: object): Promise<unknown>;
  deleteEmbeddedDocuments(name: string, ids: string[], options: object): Promise<unknown>;
}

/** Marks a write as the history's own, so that no hook takes it for a change from outside. */
const ownWrite = (): object => ({ fourfold: { history: true } });

export const isOwnWrite = (options: object): boolean => foundry.utils.getProperty(options, "fourfold.history") === true;

const isTokenActor = (uuid: string): boolean => uuid.startsWith("Scene.");

/** The part of a path that is written in one piece. Foundry replaces a list whole, and a fight is small enough to. */
function writtenWhole(doc: Doc, path: string[]): string[] {
  const end = path.findIndex((key, at) => key === "fight" || Array.isArray(valueAt(doc, path.slice(0, at + 1))));
  return end < 0 ? path : path.slice(0, end + 1);
}

function updateAt(doc: Doc, path: string[], inherits: boolean): Raw {
  const [key, value] = [path.join("."), structuredClone(valueAt(doc, path))];
  if (key === "system.fight") return replacing(key, value);
  if (value !== undefined) return { [key]: value };
  // An unlinked token cannot delete a counter that its base actor has.
  return inherits && path[1] === "counters" ? { [key]: 0 } : deleting(key);
}

/** The update that turns `before` into `after`, apart from their embedded documents. */
function updateFor(before: Doc, after: Doc, inherits: boolean = false): Raw {
  const own = compare("", before, after).filter(({ path: [key = ""] }) => !(key in EMBEDDED));
  return Object.assign({}, ...own.map(({ path }) => updateAt(after, writtenWhole(after, path), inherits)));
}

function byId(doc: Doc, key: string): Map<string, Raw> {
  const list = valueAt(doc, [key]);
  return new Map((Array.isArray(list) ? list : []).filter(isObject).map((one) => [String(one["_id"]), one]));
}

async function saveEmbedded(owner: Owner, before: Doc, after: Doc): Promise<void> {
  const holder: Holder = unchecked(owner);
  for (const [key, name] of Object.entries(EMBEDDED)) {
    const [old, fresh] = [byId(before, key), byId(after, key)];
    const created = [...fresh].filter(([id]) => !old.has(id)).map(([, data]) => structuredClone(data));
    const deleted = [...old.keys()].filter((id) => !fresh.has(id));
    const changed = [...fresh].flatMap(([_id, to]) => {
      const from = old.get(_id);
      return from && !same(from, to) ? { _id, from, to, update: updateFor(from, to) } : [];
    });
    const updates = changed.flatMap(({ _id, update }) => (Object.keys(update).length ? { ...update, _id } : []));
    if (created.length) await holder.createEmbeddedDocuments(name, created, { ...ownWrite(), keepId: true });
    if (updates.length) await holder.updateEmbeddedDocuments(name, updates, ownWrite());
    for (const { _id, from, to } of name === "Item" ? changed : []) {
      const item = holder.getEmbeddedDocument(name, _id);
      if (item) await saveEmbedded(item, from, to);
    }
    if (deleted.length) await holder.deleteEmbeddedDocuments(name, deleted, ownWrite());
  }
}

async function createDocument(uuid: string, doc: Doc): Promise<void> {
  const [kind, _id] = uuid.split(".");
  const [data, options] = [
    structuredClone({ ...keptSettings(uuid), ...doc, _id }),
    { ...ownWrite(), keepId: true, keepEmbeddedIds: true },
  ];
  if (kind === "Combat") await Combat.implementation.create(unchecked(data), options);
  else await Actor.implementation.create(unchecked(data), options);
}

async function saveDocument(id: string, before: Doc | undefined, after: Doc | undefined): Promise<void> {
  const root = rootOf(id);
  if (!root && after) await createDocument(id, after);
  else if (!before || !after) await root?.delete(ownWrite());
  else if (root) {
    const update = updateFor(before, after, isTokenActor(id));
    await saveEmbedded(root, before, after);
    const turn = root instanceof Combat && { turn: turnIn(root, fightIn(after)) };
    if (Object.keys(update).length) await write(root, { ...update, ...turn }, ownWrite());
  }
}

/** Keeps Foundry's own `turn` on the combatant who is up. */
export async function syncTurn(combat: Combat.Implementation): Promise<void> {
  const turn = turnIn(combat, encounterOf(combat).fight);
  if (turn !== combat.turn) await write(combat, { turn }, ownWrite());
}

/**
 * Whether a change is still to be made, where its value is now `found`. A `resumed` attempt cannot tell a macro's change
 * from one that an earlier attempt made, so it writes only what is untouched.
 */
export const isDue = (found: unknown, { from, to }: Pick<Patch, "from" | "to">, resumed: boolean): boolean =>
  resumed ? same(found, from) : !same(found, to);

/** A module can cancel a write, and Foundry then throws nothing. */
function checkSaved(id: string, patches: Patch[]): void {
  const saved = new WorldStore().read(id);
  const unsaved = patches.filter(({ path, from }) => same(valueAt(saved, path), from));
  const isEmbedded = ({ path }: Patch): boolean => (path.at(-2) ?? "") in EMBEDDED;
  // Of several values, Foundry's cleaning may leave one as it was.
  if (unsaved.length === patches.length || unsaved.some(isEmbedded)) throw new Refusal(text("history.notSaved"));
}

async function savePatchesOf(id: string, patches: Patch[], resumed: boolean): Promise<void> {
  const creates = patches.some(({ doc, path, to }) => doc === id && !path.length && to !== undefined);
  if (!rootOf(id) && !creates) return;
  // Read afresh, since a macro may have changed the document while an earlier write was under way.
  const documents = new Documents(new WorldStore());
  const before = documents.get(id);
  const due = patches.filter((patch) => patch.doc === id && isDue(valueAt(before, patch.path), patch, resumed));
  const made = structuredClone(carryOver(documents, due, game.time.worldTime));
  if (made.length) {
    await saveDocument(id, before, documents.get(id));
    checkSaved(id, made);
  }
  const root = rootOf(id);
  if (root instanceof Combat && root.started) await syncTurn(root);
}

/** Writes patches to Foundry's documents. */
export async function savePatches(patches: Patch[], { resumed }: { resumed: boolean }): Promise<void> {
  const ids = [...new Set(patches.map(({ doc }) => doc))];
  // Unlinked tokens go first, or they would inherit their base actor's change on top of their own.
  // They are sent together, so that a fireball on a horde waits for the server only once.
  const tokens = ids.filter(isTokenActor).map((id) => savePatchesOf(id, patches, resumed));
  // If one fails, the caller takes them all back. So none may still be under way.
  await Promise.allSettled(tokens);
  await Promise.all(tokens);
  for (const id of ids.filter((one) => !isTokenActor(one))) await savePatchesOf(id, patches, resumed);
}
