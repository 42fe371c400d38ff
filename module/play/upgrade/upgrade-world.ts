import { FORMAT } from "@fourfold/rules";
import { listsLackingBearers } from "../../data/copies";
import { modelOfActor } from "../../data/creature-model";
import { formatOf, worldFormat } from "../../data/format";
import { t } from "../../data/localize";
import { unchecked, write } from "../../data/write";
import { upgradeHistory } from "./format-1-history";
import { receiptsOf } from "./format-1-receipts";

interface Stored {
  id: string | null;
  uuid: string;
  name?: string | null;
  system: unknown;
  toObject(): { system: object };
}

/** A world may have thousands of cards, and one request must not carry them all. */
const BATCH = 200;

/** The document's data as its `migrateData` read it, without what only the upgrade needed. */
function upgraded(document: Stored): never {
  const { system } = document.toObject();
  const emptied = { ...("receipts" in system && { receipts: [] }), ...("card" in system && { json: "" }) };
  return unchecked({ _id: document.id, system: { ...system, ...emptied, format: FORMAT } });
}

/** Saves the documents that are in an older format. Returns the names of those that could not be saved. */
async function upgrade(documents: Iterable<Stored>, save: (updates: never[]) => Promise<unknown>): Promise<string[]> {
  const older = [...documents].filter((document) => formatOf(document) < FORMAT);
  for (let start = 0; start < older.length; start += BATCH)
    await save(older.slice(start, start + BATCH).map(upgraded)).catch(console.warn);
  return older.filter((document) => formatOf(document) < FORMAT).map(({ name, uuid }) => name || uuid);
}

const upgradeItemsOf = (actor: Pick<Actor.Implementation, "items" | "updateEmbeddedDocuments">): Promise<string[]> =>
  upgrade(actor.items, (updates) => actor.updateEmbeddedDocuments("Item", updates, { diff: false }));

/**
 * An unlinked token's actor stores only its differences from the base actor, and saving it whole would fill it in. Its
 * items are stored whole.
 */
async function upgradeToken({ actor, actorLink, baseActor }: TokenDocument.Implementation): Promise<string[]> {
  const model = modelOfActor(actor);
  if (!actor || !model || actorLink || !baseActor || formatOf(baseActor) !== FORMAT) return [];
  const system = {
    ...(receiptsOf(model).length > 0 && { receipts: [] }),
    ...listsLackingBearers(model.stored, actor.uuid),
  };
  if (Object.keys(system).length) await write(actor, { system }).catch(console.warn);
  return upgradeItemsOf(actor);
}

/** The world's format is raised only once every document is saved. */
export async function upgradeWorld(): Promise<void> {
  if (worldFormat() >= FORMAT) return;
  await upgradeHistory();
  const failed = [game.actors, game.items].flatMap(({ invalidDocumentIds, documentName }) =>
    [...invalidDocumentIds].map((id) => `${documentName}.${id}`),
  );
  const options = { diff: false };
  failed.push(...(await upgrade(game.actors, (updates) => Actor.implementation.updateDocuments(updates, options))));
  for (const actor of game.actors.filter((one) => formatOf(one) <= FORMAT))
    failed.push(...(await upgradeItemsOf(actor)));
  for (const token of game.scenes.contents.flatMap(({ tokens }) => tokens.contents))
    failed.push(...(await upgradeToken(token)));
  failed.push(...(await upgrade(game.items, (updates) => Item.implementation.updateDocuments(updates, options))));
  failed.push(
    ...(await upgrade(game.messages, (updates) => ChatMessage.implementation.updateDocuments(updates, options))),
  );
  if (failed.length)
    ui.notifications.error(foundry.utils.escapeHTML(t("format.failed", { names: failed })), { permanent: true });
  else await game.settings.set("fourfold", "format", FORMAT);
}
