import type { Die } from "../core/rolls/dice";
import type { Command } from "../core/values/command";
import type { World } from "../core/world/world";

/** A scenario that repeats one roll, with the world as it was before that roll. */
export function scenarioOf(world: World, command: Command, dice: readonly Die[]): object {
  const { game, extras, order, rulings, entries } = world.config;
  const changed = world.rulings.filter(({ id }) => rulings[id] !== undefined);
  return {
    game: game.id,
    extras: extras.map(({ id }) => id),
    order: order.id,
    rulings: Object.fromEntries(changed.map(({ id }) => [id, rulings[id]])),
    now: world.now,
    // Only homebrew is exported. Shipped entries have a UUID, and whoever plays the scenario has them already.
    homebrew: entries.filter((entry) => !("uuid" in entry && entry.uuid)),
    creatures: Object.fromEntries([...world.creatures.values()].map(({ id, ...snapshot }) => [id, { snapshot }])),
    steps: [
      dice.some(({ alterations }) => alterations)
        ? { ...command, rolled: dice }
        : { ...command, dice: dice.map(({ face }) => face) },
    ],
  };
}
