import type { PreparedCreature } from "../world/prepared-creature";

/** The feet of ceiling that the creature crosses with one check, or undefined if it cannot cling to ceilings. */
export function ceilingFeetPerCheck(creature: PreparedCreature): number | undefined {
  const distances = creature.rules("ceiling").map((one) => one.amount(one.rule.feet));
  return distances.length ? Math.max(1, ...distances) : undefined;
}
