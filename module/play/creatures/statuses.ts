import { alwaysShown } from "../../compat";
import { modelOfActor, type CreatureModel } from "../../data/creature-model";
import { modelOfItem } from "../../data/item-model";
import { translatorFor } from "../../data/localize";
import { setHomebrewEntries, worldOf } from "../../data/rules-world";
import { worldGame } from "../../data/settings";
import { unchecked } from "../../data/write";
import { syncTokensOf } from "../map/token-sync";
import { writes } from "../writer/queue";
import { isWriterFor } from "../writer/tab";
import { everyCreature, findCreature } from "./lookup";

/** The types of world item that rules look up by slug. */
const HOMEBREW_TYPES = ["condition", "skill", "material", "metal"];

/** Prepares the actors' data again. Foundry does not do so when a world condition changes or time passes. */
export function resetActors(models: CreatureModel[] = everyCreature()): void {
  for (const { parent: actor } of models) {
    actor.reset();
    actor.render();
  }
  for (const token of canvas?.tokens?.placeables ?? []) token.renderFlags.set({ refreshBars: true });
}

/** Offers the game's conditions, and the world's own, on the token HUD. */
function listConditions(): void {
  const own = game.items.contents
    .flatMap((item) => modelOfItem(item)?.item ?? [])
    .filter(({ type }) => HOMEBREW_TYPES.includes(type));
  if (setHomebrewEntries(own)) resetActors();
  const conditions = worldOf(worldGame()).config.entries.filter(({ type }) => type === "condition");
  CONFIG.statusEffects = conditions.map(({ slug, name, img }) => ({ id: slug, name: translatorFor()(name), img }));
}

async function mirror(uuid: string): Promise<void> {
  const model = findCreature(uuid);
  if (!model) return;
  const { parent: actor, creature } = model;
  const mirrors = actor.effects.filter((effect) => Boolean(effect.getFlag("fourfold", "mirror")));
  const wanted = new Map(creature.conditions);
  const nameOf = (id: string): string => translatorFor()(creature.conditions.get(id)?.name ?? id);
  const stale = mirrors.filter(
    ({ statuses, name }) => ![...statuses].some((id) => name === nameOf(id) && wanted.delete(id)),
  );
  const fresh = [...wanted].map(([id, definition]) => ({
    name: nameOf(id),
    img: definition?.img,
    statuses: [id],
    flags: { fourfold: { mirror: true }, core: { overlay: id === "dead" } },
    ...alwaysShown(),
  }));
  // Updating an outdated effect takes one write, where deleting it and creating another would take two.
  const reused = stale.splice(0, fresh.length).map(({ id }) => unchecked({ _id: id, ...fresh.pop() }));
  if (reused.length) await actor.updateEmbeddedDocuments("ActiveEffect", reused);
  if (stale.length)
    await actor.deleteEmbeddedDocuments(
      "ActiveEffect",
      stale.flatMap(({ id }) => id ?? []),
    );
  if (fresh.length) await actor.createEmbeddedDocuments("ActiveEffect", fresh.map(unchecked));
  await syncTokensOf(actor, creature);
}

/** Updates the actor's status effects to match its conditions, and its tokens to match its size, senses and light. */
export function mirrorStatuses(actor: Actor.Implementation | null | undefined, userId: string): void {
  if (actor && modelOfActor(actor) && actor.isOwner && isWriterFor(userId)) void writes.add(() => mirror(actor.uuid));
}

/** An extra or a Ruling can change who is dying and what a token sees, so those also update statuses and tokens. */
function onOptionsChanged(setting?: string): void {
  listConditions();
  resetActors();
  if (setting === "extras" || setting === "rulings")
    for (const { parent: actor } of everyCreature()) mirrorStatuses(actor, game.user.id);
}

function onItemChanged(item: Item.Implementation, userId: string): void {
  if (item.actor) mirrorStatuses(item.actor, userId);
  else if (HOMEBREW_TYPES.includes(modelOfItem(item)?.kind.type ?? "")) {
    listConditions();
    for (const { parent: actor } of everyCreature()) mirrorStatuses(actor, userId);
  }
}

export function registerStatuses(): void {
  Hooks.once("setup", listConditions);
  Hooks.on("fourfold.gameChanged", onOptionsChanged);
  Hooks.on("createActor", (actor, _options, userId) => mirrorStatuses(actor, userId));
  // A copy loses the conditions that others keep up on the original.
  Hooks.on("createToken", ({ actor }, _options, userId) => {
    if (actor?.isToken && actor.statuses.size) mirrorStatuses(actor, userId);
  });
  Hooks.on("updateActor", (actor, _changed, _options, userId) => mirrorStatuses(actor, userId));
  Hooks.on("createItem", (item, _options, userId) => onItemChanged(item, userId));
  Hooks.on("updateItem", (item, _changed, _options, userId) => onItemChanged(item, userId));
  Hooks.on("deleteItem", (item, _options, userId) => onItemChanged(item, userId));
}
