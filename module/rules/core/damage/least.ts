import type { Being } from "../being";
import { evaluate, type Variables } from "../formula/evaluate";
import { certain, spreadOf, type Spread } from "../formula/spread";

/** The roles of the dice that a `leastDamage` rule turns to 1s. */
export const isDamageRole = (role: string): boolean => /^(damage|bonus)\b/.test(role);

/** The spread of one of a creature's damage rolls. */
export function damageSpread(being: Being, formula: string, variables: Variables): Spread | undefined {
  const spread = spreadOf(formula, variables);
  return spread && being.rules("leastDamage").length ? certain(evaluate(formula, variables, (count) => count)) : spread;
}
