import { Documents, type PreparedCreature } from "@fourfold/rules";
import { modelOfActor, type CreatureModel } from "../../data/creature-model";
import { configFor } from "../../data/rules-world";
import { choicesFor } from "../../data/settings";
import { findCreature } from "../../play/creatures/lookup";
import { WorldStore } from "../../play/history/store";

/** The creatures whose sheets last showed another creature's shared ward, and so must be redrawn when it changes. */
const covered = new Set<string>();

/** Prepares the creature together with the creatures whose shared wards cover it, so that its sheet can show them. */
export function creatureWithWards(model: CreatureModel): PreparedCreature {
  const { uuid } = model.parent;
  const documents = new Documents(new WorldStore());
  const world = documents.world([uuid], configFor(choicesFor(model.game)), game.time.worldTime);
  if (world.creatures.size > 1) covered.add(uuid);
  else covered.delete(uuid);
  // An actor in a compendium is not among the world's documents.
  return world.creatures.has(uuid) ? world.creature(uuid) : model.creature;
}

function redraw(changed?: Actor.Implementation): void {
  const newly = modelOfActor(changed)?.marks.flatMap(({ covers = [] }) => covers) ?? [];
  for (const id of new Set([...covered, ...newly])) if (id !== changed?.uuid) findCreature(id)?.parent.render();
}

export function registerSharedWardRedraws(): void {
  Hooks.on("updateActor", (actor, changed) => {
    if ("system" in changed && (modelOfActor(actor)?.marks.length || covered.size)) redraw(actor);
  });
  Hooks.on("updateToken", (_token, changed) => {
    if ("hidden" in changed || "displayName" in changed) redraw();
  });
  for (const hook of ["deleteActor", "deleteToken", "updateWorldTime", "fourfold.secretsChanged"] as const)
    Hooks.on(hook, () => redraw());
}
