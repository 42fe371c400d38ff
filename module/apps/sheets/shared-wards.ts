import type { PreparedCreature } from "@fourfold/rules";
import { modelOfActor, type CreatureModel } from "../../data/creature-model";
import { worldOf } from "../../data/rules-world";
import { findCreature, withWardHolders } from "../../play/creatures/lookup";

/** The creatures whose sheets last showed another creature's shared ward, and so must be redrawn when it changes. */
const covered = new Set<string>();

/** Prepares the creature together with the creatures whose shared wards cover it, so that its sheet can show them. */
export function creatureWithWards(model: CreatureModel): PreparedCreature {
  const { uuid } = model.parent;
  const creatures = withWardHolders([model]).map(({ source }) => source);
  if (creatures.length > 1) covered.add(uuid);
  else covered.delete(uuid);
  return worldOf(model.game, creatures).creature(uuid);
}

function redraw(changed?: Actor.Implementation): void {
  const newly = modelOfActor(changed)?.marks.flatMap(({ covers = [] }) => covers) ?? [];
  for (const id of new Set([...covered, ...newly])) if (id !== changed?.uuid) findCreature(id)?.parent.render();
}

export function registerSharedWardRedraws(): void {
  Hooks.on("updateActor", (actor, changed) => {
    if (foundry.utils.getProperty(changed, "system.receipts")) redraw(actor);
  });
  Hooks.on("updateToken", (_token, changed) => {
    if ("hidden" in changed || "displayName" in changed) redraw();
  });
  for (const hook of ["deleteActor", "deleteToken", "updateWorldTime", "fourfold.secretsChanged"] as const)
    Hooks.on(hook, () => redraw());
}
