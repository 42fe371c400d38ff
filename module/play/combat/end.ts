import { commandHooks, SECONDS } from "@fourfold/rules";
import { modelOfActor } from "../../data/creature-model";
import { run } from "../rolling/run";
import { tryAndNotify } from "../users/notify";

/** Runs what the rules ask for each creature once a fight is over, such as the collapse that ends a Last Stand. */
async function onCombatEnded(combat: Combat.Implementation): Promise<void> {
  if (!game.user.isActiveGM || !combat.started) return;
  for (const { actor, hidden } of combat.combatants.contents) {
    const creature = modelOfActor(actor)?.creature;
    for (const command of creature ? commandHooks(creature.world, "afterCombat").flatMap((hook) => hook(creature)) : [])
      await tryAndNotify(() => run(command, { mode: hidden ? "gm" : "public" }));
  }
  // Finishes the last round, so that every reaction is available again when the next fight begins.
  if (!combat.getFlag("fourfold", "selfCheck")) await game.time.advance(SECONDS.rounds);
}

export function registerCombatEnd(): void {
  Hooks.on("deleteCombat", (combat) => void onCombatEnded(combat));
}
