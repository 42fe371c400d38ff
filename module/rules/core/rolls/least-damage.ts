import type { PreparedCreature } from "../world/prepared-creature";
import { evaluate, type Variables } from "../values/formula/evaluate";
import { certain, distributionOf, type Distribution } from "../values/formula/distribution";

/** The roles of the dice that a `leastDamage` rule turns to 1s. */
export const isDamageRole = (role: string): boolean => /^(damage|bonus)\b/.test(role);

/** The distribution of one of a creature's damage rolls, allowing for `leastDamage` rules. */
export function damageDistribution(
  creature: PreparedCreature,
  formula: string,
  variables: Variables,
): Distribution | undefined {
  const distribution = distributionOf(formula, variables);
  return distribution && creature.rules("leastDamage").length
    ? certain(evaluate(formula, variables, (count) => count))
    : distribution;
}
