import { FORMAT } from "@fourfold/rules";
import { formatOf, worldFormat } from "../../data/format";
import { t } from "../../data/localize";
import { unchecked } from "../../data/write";

interface Stored {
  uuid: string;
  name?: string | null;
  system: unknown;
  toObject(): { system: object };
  update(changes: never, options: { diff: boolean }): Promise<unknown>;
}

/**
 * Every document to upgrade. An unlinked token's actor is skipped, because it stores only its differences from the base
 * actor and saving would fill it in. Its items are stored whole, so they are included.
 */
function* storedDocuments(): Generator<Stored> {
  for (const actor of game.actors) yield* [actor, ...actor.items];
  for (const { actor, actorLink, baseActor } of game.scenes.contents.flatMap(({ tokens }) => tokens.contents))
    if (actor && !actorLink && baseActor && formatOf(baseActor) === FORMAT) yield* actor.items;
  yield* game.items;
  yield* game.messages;
}

/**
 * Saves older documents as their `migrateData` read them. The world's format is raised only once all of them are saved.
 */
export async function upgradeWorld(): Promise<void> {
  if (worldFormat() >= FORMAT) return;
  const failed = [game.actors, game.items].flatMap(({ invalidDocumentIds, documentName }) =>
    [...invalidDocumentIds].map((id) => `${documentName}.${id}`),
  );
  for (const document of storedDocuments()) {
    if (formatOf(document) >= FORMAT) continue;
    const system = { ...document.toObject().system, format: FORMAT };
    await document.update(unchecked({ system }), { diff: false }).catch(console.warn);
    if (formatOf(document) < FORMAT) failed.push(document.name || document.uuid);
  }
  if (failed.length)
    ui.notifications.error(foundry.utils.escapeHTML(t("format.failed", { names: failed })), { permanent: true });
  else await game.settings.set("fourfold", "format", FORMAT);
}
