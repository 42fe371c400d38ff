import type { PreparedCreature } from "@fourfold/rules";
import { modelOfActor, type CreatureModel } from "../../data/creature-model";
import { worldOf } from "../../data/rules-world";
import { sameCreature, withProtectors } from "../../play/creatures/lookup";

/** The creatures whose sheets last showed another's mark, which may have changed or gone since. */
const covered = new Set<string>();

/** The creature in a world that also holds those whose marks, such as a shared ward, cover it. */
export function underCover(model: CreatureModel): PreparedCreature {
  const { uuid } = model.parent;
  const creatures = withProtectors([model]).map(({ source }) => source);
  if (creatures.length > 1) covered.add(uuid);
  else covered.delete(uuid);
  return worldOf(model.game, creatures).creature(uuid);
}

function redraw(changed?: Actor.Implementation): void {
  const newly = modelOfActor(changed)?.marks.flatMap(({ covers = [] }) => covers) ?? [];
  for (const id of new Set([...covered, ...newly])) if (id !== changed?.uuid) sameCreature(id)?.parent.render();
}

// Only an open sheet needs this, and the first one loads this file.
Hooks.on("updateActor", (actor, changed) => {
  if (foundry.utils.getProperty(changed, "system.receipts")) redraw(actor);
});
Hooks.on("updateToken", (_token, changed) => {
  if ("hidden" in changed || "displayName" in changed) redraw();
});
for (const hook of ["deleteActor", "deleteToken", "updateWorldTime", "fourfold.secretsChanged"] as const)
  Hooks.on(hook, () => redraw());
