import type { Die } from "../core/rolls/dice";
import type { Command } from "../core/values/command";
import type { World } from "../core/world/world";

/** The scenario that makes one roll again, in the world as that roll found it. */
export function scenarioOf(world: World, command: Command, dice: readonly Die[]): object {
  const { game, extras, order, rulings, entries } = world.config;
  const changed = world.rulings.filter(({ id }) => rulings[id] !== undefined);
  return {
    game: game.id,
    extras: extras.map(({ id }) => id),
    order: order.id,
    rulings: Object.fromEntries(changed.map(({ id }) => [id, rulings[id]])),
    now: world.now,
    // Shipped entries have a UUID, and whoever plays this has them too.
    homebrew: entries.filter((entry) => !("uuid" in entry && entry.uuid)),
    creatures: Object.fromEntries([...world.creatures.values()].map(({ id, ...snapshot }) => [id, { snapshot }])),
    steps: [
      dice.some(({ alterations }) => alterations)
        ? { ...command, rolled: dice }
        : { ...command, dice: dice.map(({ face }) => face) },
    ],
  };
}
