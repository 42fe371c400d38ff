import type { Item } from "../world/item";
import type { World } from "../world/world";
import type { Effects } from "./effects";
import type { RulesInUse } from "./entry";

/** The world's own conditions that these creatures bear, or that these effects bring. */
function homebrewIn(world: World, { changeSets, offers }: Effects): Item[] {
  const own = world.config.entries.filter(({ type, origin }) => type === "condition" && origin === "homebrew");
  if (!own.length) return [];
  const mentioned = JSON.stringify([changeSets, offers]);
  return own.filter(
    ({ slug }) =>
      mentioned.includes(`"${slug}"`) || [...world.creatures.keys()].some((id) => world.creature(id).is(slug)),
  );
}

export function rulesInUse(world: World, effects: Effects): RulesInUse {
  const { game, extras, order, rulings } = world.config;
  const changed = Object.keys(rulings).filter((id) => world.rulings.some((ruling) => ruling.id === id));
  return {
    game: game.id,
    extras: extras.map(({ id }) => id),
    order: order.id,
    rulings: Object.fromEntries(changed.map((id) => [id, rulings[id]])),
    homebrew: homebrewIn(world, effects),
  };
}
