import { carryOver, compare, Documents, isObject, same, valueAt, type Doc, type Patch } from "@fourfold/rules";
import { deleting, replacing } from "../../compat";
import { storedFight } from "../../data/fight-model";
import { unchecked, write } from "../../data/write";
import { turnIn } from "../combat/state";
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

/** The update that turns `before` into `after`, apart from their embedded documents. */
function updateFor(before: Doc, after: Doc): Raw {
  const changes = compare("", before, after)
    .filter(({ path: [key = ""] }) => !(key in EMBEDDED))
    .map(({ path: whole }) => {
      // Foundry replaces a list whole, and a fight is small enough to.
      const end = whole.findIndex(
        (key, at) => key === "fight" || Array.isArray(valueAt(after, whole.slice(0, at + 1))),
      );
      const path = end < 0 ? whole : whole.slice(0, end + 1);
      const [key, value] = [path.join("."), structuredClone(valueAt(after, path))];
      if (key === "system.fight") return replacing(key, value);
      if (value !== undefined) return { [key]: value };
      // An unlinked token cannot delete a counter that its base actor has.
      return path[1] === "counters" ? { [key]: 0 } : deleting(key);
    });
  return Object.assign({}, ...changes);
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

async function saveDocument(id: string, before: Doc | undefined, after: Doc | undefined): Promise<void> {
  const root = rootOf(id);
  if (!root) {
    // Only a fight comes back once it is deleted.
    if (after && id.startsWith("Combat.")) {
      const combat = await Combat.implementation.create(unchecked(after), { ...ownWrite(), keepId: true });
      if (combat) await write(combat, { turn: turnIn(combat, storedFight(combat)) }, ownWrite());
    }
    return;
  }
  if (!before || !after) {
    await root.delete(ownWrite());
    return;
  }
  const update = updateFor(before, after);
  await saveEmbedded(root, before, after);
  if (!Object.keys(update).length) return;
  const turn = root instanceof Combat && { turn: turnIn(root, fightIn(after)) };
  await write(root, { ...update, ...turn }, ownWrite());
}

/**
 * Writes patches to Foundry's documents, one document at a time. If `again`, an earlier attempt may have written some,
 * so only those whose values are still as they were are written.
 */
export async function savePatches(patches: Patch[], again: boolean): Promise<void> {
  for (const id of new Set(patches.map(({ doc }) => doc))) {
    // Read afresh, since a macro may have changed the document while an earlier write was under way.
    const documents = new Documents(new WorldStore());
    const before = documents.get(id);
    const due = patches.filter(({ doc, path, from }) => doc === id && (!again || same(valueAt(before, path), from)));
    carryOver(documents, due, game.time.worldTime);
    const after = documents.get(id);
    if (!same(before, after)) await saveDocument(id, before, after);
  }
}
