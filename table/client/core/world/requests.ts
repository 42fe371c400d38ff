import { getDocumentClass } from "../config.ts";
import { markChanges } from "../data/model.ts";
import type { Document } from "../documents/document.ts";
import { version } from "../environment.ts";
import { game, worldCollection } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { difference, expandObject, isPlainObject, patch, type Data } from "../shared/objects.ts";
import type { Source, Write } from "../shared/protocol.ts";
import { listAt } from "../shared/store.ts";
import { isEmpty, randomID } from "../utils.ts";
import { documentAt } from "../uuid.ts";
import { refuseWhilePreparing, send } from "./connection.ts";

export interface Operation extends Data {
  parent?: Document | null;
  pack?: string | null;
}

function begin(documentName: string, operation: Operation, defaults: Data = {}): Operation {
  refuseWhilePreparing(documentName);
  if (operation.pack) throw new Error(`The compendium ${operation.pack} is locked.`);
  if (!operation.parent && !worldCollection(documentName)) throw new Error(`A ${documentName} needs a parent.`);
  return { render: true, ...defaults, ...operation };
}

function existing(documentName: string, id: unknown, { parent }: Operation): Document {
  const document = documentAt([...(parent?._path ?? []), [documentName, String(id)]]);
  if (document) return document;
  const collection = parent?.getEmbeddedCollection(documentName) ?? worldCollection(documentName);
  if (collection?.invalidDocumentIds.has(String(id))) return collection.getInvalid(String(id));
  throw new Error(`${documentName} ${String(id)} does not exist.`);
}

async function submit(
  action: Write["action"],
  documentName: string,
  entries: Source[],
  operation: Operation,
): Promise<Document[]> {
  if (entries.length === 0) return [];
  const { parent: owner, pack: _pack, ...options } = operation;
  const parent = owner?._path ?? [];
  await send({ type: "write", write: { action, documentName, parent, entries, options } });
  return entries.flatMap(({ _id }) => documentAt([...parent, [documentName, _id]]) ?? []);
}

export async function createDocuments(documentName: string, list: object[], operation: Operation): Promise<Document[]> {
  const options = begin(documentName, operation);
  const entries: Source[] = [];
  for (const given of list) {
    const data = expandObject(isPlainObject(given) ? given : (given as Document).toObject());
    if (!options.keepId) delete data._id;
    const draft = new (getDocumentClass(documentName))(data, { parent: options.parent });
    if ((await draft._preCreate(data, options, game.user)) === false) continue;
    if (!options.noHook && !Hooks.call(`preCreate${documentName}`, draft, data, options, game.userId)) continue;
    const _stats = {
      coreVersion: version,
      systemId: game.system.id,
      systemVersion: game.system.version,
      createdTime: Date.now(),
    };
    entries.push({ ...patch(draft.toObject(), { _stats }), _id: draft.id ?? randomID() });
  }
  return submit("create", documentName, entries, options);
}

/** Embedded documents are compared one by one, so that concurrent updates to different ones are both kept. */
function changesBetween(document: Document, after: Data, forced: Data): Data {
  const changes = difference(document._source, after, forced);
  for (const [key, collection] of Object.entries(document.collections)) {
    if (!(key in changes)) continue;
    changes[key] = listAt(after, key).flatMap((entry) => {
      const child = collection.get(entry._id);
      const changed = child ? changesBetween(child, entry, {}) : entry;
      return isEmpty(changed) ? [] : [{ ...changed, _id: entry._id }];
    });
  }
  return changes;
}

export async function updateDocuments(
  documentName: string,
  updates: Data[],
  operation: Operation,
): Promise<Document[]> {
  const options = begin(documentName, operation, { diff: true, recursive: true });
  const entries: Source[] = [];
  for (const update of updates) {
    const document = existing(documentName, update._id, options);
    const changes = document._migrateChanges(update);
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!options.noHook && !Hooks.call(`preUpdate${documentName}`, document, changes, options, game.userId)) continue;
    const marked = markChanges(expandObject(changes), options);
    const after = document._preview(marked);
    if (options.diff && isEmpty(difference(document._source, after))) continue;
    const replaced = Object.keys(document.collections).filter((key) => `==${key}` in marked);
    const forced = options.diff ? Object.fromEntries(replaced.map((key) => [`==${key}`, true])) : marked;
    entries.push({ ...changesBetween(document, after, forced), _id: document.id });
  }
  return submit("update", documentName, entries, options);
}

export async function deleteDocuments(documentName: string, ids: string[], operation: Operation): Promise<Document[]> {
  const options = begin(documentName, operation);
  const toDelete: Document[] = [];
  for (const document of ids.map((id) => existing(documentName, id, options))) {
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (options.noHook || Hooks.call(`preDelete${documentName}`, document, options, game.userId))
      toDelete.push(document);
  }
  await submit(
    "delete",
    documentName,
    toDelete.map(({ _id }) => ({ _id })),
    options,
  );
  return toDelete;
}
