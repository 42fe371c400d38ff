import type { PreparedCreature } from "../world/prepared-creature";

/** The feet of ceiling that one check carries it over. Nothing, if it cannot cling to one. */
export function stretchOf(creature: PreparedCreature): number | undefined {
  const stretches = creature.rules("ceiling").map((one) => one.amount(one.rule.feet));
  return stretches.length ? Math.max(1, ...stretches) : undefined;
}
