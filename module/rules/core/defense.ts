import type { Being } from "./being";
import { gradesIn } from "./grades";
import { reason, sum, type Reason, type Sum } from "./reasons";
import { COMMON_RULINGS } from "./rulings";
import type { Situation } from "./traits/active-rule";

function protections(being: Being, situation: Situation): Reason[] {
  const { world } = being;
  return gradesIn(being, situation)
    .filter(({ grade }) => grade === "protection")
    .map(({ source, label }) => {
      const { protection } = source.rule;
      if (protection) return { ...source.reason(protection), label };
      return reason(label, world.ruling(COMMON_RULINGS.protection), {
        ...source.provenance(),
        ...world.from(COMMON_RULINGS.protection),
      });
    });
}

/** `situation` is the attack as the defender meets it: `other` is the attacker. */
export function defenseOf(being: Being, situation: Situation): Sum {
  const rules = being.rules("defense", situation).map((one) => one.reason(one.rule.value));
  const reasons = [...being.world.game.defense(being, situation), ...rules, ...protections(being, situation)];
  return sum(reasons.map((one) => ({ ...one, owner: being.id })));
}
