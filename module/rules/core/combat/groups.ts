import type { World } from "../world/world";
import type { Fighter } from "../world/turn-order";

/** Those who share a roll, each group with its best roller first. */
export function groupsOf(fighters: Fighter[], world: World): Fighter[][] {
  const groupOf = (one: Fighter): string => world.config.order.groupOf(one, world);
  const best = fighters.toSorted((a, b) => Number(a.out) - Number(b.out) || b.lead - a.lead || b.tieBreak - a.tieBreak);
  return [...new Set(fighters.map(groupOf))].map((group) => best.filter((one) => groupOf(one) === group));
}

/** One roll serves a whole group, and any who join it later. */
export function sharingRolls(fighters: Fighter[], world: World): Fighter[] {
  const groups = groupsOf(fighters, world);
  return fighters.map((fighter) => {
    const rolled = groups.find((group) => group.includes(fighter))?.find(({ initiative }) => initiative !== null);
    return { ...fighter, initiative: fighter.initiative ?? rolled?.initiative ?? null };
  });
}

/** Whether the groups must roll again. */
export function isTied(fighters: Fighter[], world: World): boolean {
  const rolls = groupsOf(fighters, world).flatMap(([first]) => first?.initiative ?? []);
  return Boolean(world.config.order.rerollsTies) && new Set(rolls).size < rolls.length;
}
