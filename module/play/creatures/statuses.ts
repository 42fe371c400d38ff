import { alwaysShown } from "../../compat";
import { modelOfActor, type CreatureModel } from "../../data/creature-model";
import { modelOfItem } from "../../data/item-model";
import { worldGame } from "../../data/settings";
import { translatorFor } from "../../data/localize";
import { adoptHomebrew, worldOf } from "../../data/rules-world";
import { unchecked } from "../../data/write";
import { everyCreature, sameCreature } from "./lookup";
import { isWriterFor, writes } from "../writer/queue";
import { fitTokensOf } from "../map/token-sync";

/** The types of world item that rules look up by slug. */
const ADOPTED = ["condition", "skill", "material", "metal"];

/** Actors are prepared before the world's conditions are known, and not again when one changes or time passes. */
export function prepareAgain(models: CreatureModel[] = everyCreature()): void {
  for (const { parent: actor } of models) {
    actor.reset();
    actor.render();
  }
  for (const token of canvas?.tokens?.placeables ?? []) token.renderFlags.set({ refreshBars: true });
}

/** Offers the game's conditions, and the world's own, on the token HUD. */
export function listConditions(): void {
  const own = game.items.contents
    .flatMap((item) => modelOfItem(item)?.item ?? [])
    .filter(({ type }) => ADOPTED.includes(type));
  if (adoptHomebrew(own)) prepareAgain();
  const conditions = worldOf(worldGame()).config.entries.filter(({ type }) => type === "condition");
  CONFIG.statusEffects = conditions.map(({ slug, name, img }) => ({ id: slug, name: translatorFor()(name), img }));
}

async function mirror(uuid: string): Promise<void> {
  const model = sameCreature(uuid);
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
  // Turning a stale icon into a fresh one takes one write where deleting and creating take two.
  const reused = stale.splice(0, fresh.length).map(({ id }) => unchecked({ _id: id, ...fresh.pop() }));
  if (reused.length) await actor.updateEmbeddedDocuments("ActiveEffect", reused);
  if (stale.length)
    await actor.deleteEmbeddedDocuments(
      "ActiveEffect",
      stale.flatMap(({ id }) => id ?? []),
    );
  if (fresh.length) await actor.createEmbeddedDocuments("ActiveEffect", fresh.map(unchecked));
  await fitTokensOf(actor, creature);
}

/** Makes Foundry's status icons show the actor's conditions, and its tokens its size, senses and light. */
export function mirrorStatuses(actor: Actor.Implementation | null | undefined, userId: string): void {
  if (actor && modelOfActor(actor) && actor.isOwner && isWriterFor(userId)) void writes.add(() => mirror(actor.uuid));
}

/** After one of the world's options has changed. An extra or a Ruling may also change who is dying, and what a token sees. */
export function followWorld(setting?: string): void {
  listConditions();
  prepareAgain();
  if (setting === "extras" || setting === "rulings")
    for (const { parent: actor } of everyCreature()) mirrorStatuses(actor, game.user.id);
}

export function onItemChanged(item: Item.Implementation, userId: string): void {
  if (item.actor) mirrorStatuses(item.actor, userId);
  else if (ADOPTED.includes(modelOfItem(item)?.kind.type ?? "")) {
    listConditions();
    for (const { parent: actor } of everyCreature()) mirrorStatuses(actor, userId);
  }
}
