import type { World } from "../world/world";
import type { Fighter } from "../world/turn-order";

/** The groups that share an initiative roll. In each, the fighter who rolls for the group comes first. */
export function groupsOf(fighters: Fighter[], world: World): Fighter[][] {
  const groupOf = (one: Fighter): string => world.config.order.groupOf(one, world);
  const best = fighters.toSorted((a, b) => Number(a.out) - Number(b.out) || b.lead - a.lead || b.tieBreak - a.tieBreak);
  return [...new Set(fighters.map(groupOf))].map((group) => best.filter((one) => groupOf(one) === group));
}

/** Copies each group's initiative to its members who have none, such as those who joined late. */
export function sharingRolls(fighters: Fighter[], world: World): Fighter[] {
  const groups = groupsOf(fighters, world);
  return fighters.map((fighter) => {
    const rolled = groups.find((group) => group.includes(fighter))?.find(({ initiative }) => initiative !== null);
    return { ...fighter, initiative: fighter.initiative ?? rolled?.initiative ?? null };
  });
}

/** Whether two groups have the same initiative, in a turn order that rerolls ties. */
export function isTied(fighters: Fighter[], world: World): boolean {
  const rolls = groupsOf(fighters, world).flatMap(([first]) => first?.initiative ?? []);
  return Boolean(world.config.order.rerollsTies) && new Set(rolls).size < rolls.length;
}
