import { CONFIG } from "../config.ts";
import { fromMarkedKeys } from "../data/operators.ts";
import type { Document } from "../documents/document.ts";
import { TokenDocument } from "../documents/token.ts";
import { game, worldCollection } from "../game.ts";
import { guarded, Hooks } from "../hooks.ts";
import type { Notice, Step, Write } from "../shared/protocol.ts";
import { applyWrite, embeddedKey, findSource } from "../shared/store.ts";
import { documentAt } from "../uuid.ts";
import { send } from "./connection.ts";
import { session } from "./session.ts";

const VERBS = { create: "Create", update: "Update", delete: "Delete" } as const;

/** A write to an unlinked token's actor changes that token alone, however many the scene holds. */
function reloadToken(path: Step[]): boolean {
  const [token, source] = [documentAt(path), findSource(session.world, path)];
  if (!(token instanceof TokenDocument) || !source) return false;
  token._reload(source, { stored: true });
  token._syncActor();
  return true;
}

function reload({ documentName, parent, entries, options }: Write): void {
  if (parent[1]?.[0] === "Token" && reloadToken(parent.slice(0, 2))) return;
  const roots = parent[0] ? [parent[0]] : entries.map(({ _id }): [string, string] => [documentName, _id]);
  for (const [name, id] of roots) {
    const source = findSource(session.world, [[name, id]]);
    if (source) worldCollection(name)?._load(source, { stored: true });
    else worldCollection(name)?._unload(id);
    if (name !== "Actor" && name !== "Scene") continue;
    for (const token of game.scenes.contents.flatMap((scene) => scene.tokens.contents)) {
      const actor = token._syncActor();
      if ((name === "Actor" || documentName === "Token") && options.render) actor?.render();
    }
  }
}

function receiveWrite(write: Write, userId: string): void {
  const { action, documentName, entries } = write;
  const find = (): (Document | null)[] => entries.map(({ _id }) => documentAt([...write.parent, [documentName, _id]]));
  const before = find();
  applyWrite(session.world, write);
  reload(write);
  const documents = action === "delete" ? before : find();
  const parent = documentAt(write.parent);
  const options = { ...write.options, action, parent };
  const details = entries.map(fromMarkedKeys);
  documents.forEach((document, index) => {
    if (!document) return;
    const data = details[index] ?? {};
    if (action === "delete") guarded(() => document._onDelete(options, userId));
    else guarded(() => document[action === "create" ? "_onCreate" : "_onUpdate"](data, options, userId));
    const args = action === "update" ? [data, options, userId] : [options, userId];
    Hooks.callAll(action + documentName, document, ...args);
    if (action === "update" && write.options.render) document.render();
  });
  if (!parent || parent.documentName === "Token") return;
  const key = embeddedKey(parent.documentName, documentName);
  const data = action === "delete" ? entries.map(({ _id }) => _id) : details;
  for (let ancestor: Document | null = parent; ancestor; ancestor = ancestor.parent) {
    ancestor[`_on${VERBS[action]}DescendantDocuments`](parent, key, documents.filter(Boolean), data, options, userId);
    if (write.options.render) ancestor.render();
  }
}

async function answer(ticket: string, name: string, data: unknown): Promise<void> {
  try {
    const handler = CONFIG.queries[name];
    if (!handler) throw new Error(`The query "${name}" is not registered.`);
    await send({ type: "answer", ticket, result: await handler(data, {}) });
  } catch (error) {
    await send({ type: "answer", ticket, error: error instanceof Error ? error.message : String(error) });
  }
}

export function receive(notice: Notice): void {
  if (notice.type === "write") receiveWrite(notice.write, notice.userId);
  else if (notice.type === "setting") game.settings._receive(notice.key, notice.value, notice.userId);
  else if (notice.type === "query") void answer(notice.ticket, notice.name, notice.data);
  else if (notice.type === "presence") {
    session.active[notice.active ? "add" : "delete"](notice.userId);
    Hooks.callAll("userConnected", game.users.get(notice.userId), notice.active);
  }
}
