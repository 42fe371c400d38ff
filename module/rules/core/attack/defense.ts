import type { Being } from "../being";
import { COMMON_RULINGS } from "../common-rulings";
import { gradesIn } from "../damage/grades";
import { reason, remark, sum, type Reason, type Sum } from "../reasons";
import { STACKING } from "../rolls/bonuses";
import { tagsOfCondition } from "../rolls/tags";
import { text } from "../text";
import type { Situation } from "../traits/active-rule";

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

function bonuses(being: Being, situation: Situation): Reason[] {
  const { world } = being;
  const all = being.rules("defense", situation).map((one) => ({ one, value: one.amount(one.rule.value) }));
  return all.flatMap(({ one, value }) => {
    const { bonus } = one.rule;
    if (!bonus) return one.reason(one.rule.value);
    const label = one.label(bonus);
    const counted = { ...one.reason(one.rule.value), label };
    if (value <= 0) return counted;
    const [best] = all.filter((other) => other.one.rule.bonus === bonus).sort((a, b) => b.value - a.value);
    const denial = world.game.deniesBonus?.(being, situation, bonus);
    if (denial) return best?.one === one ? denial : [];
    if (best?.one === one || STACKING.includes(bonus)) return counted;
    return remark(text("reason.outdone", { source: label, value }), world.from(COMMON_RULINGS.bonusStacking));
  });
}

/** `situation` is the attack as the defender meets it: `other` is the attacker. */
export function defenseOf(being: Being, situation: Situation): Sum {
  const rules = bonuses(being, situation);
  const reasons = [...being.world.game.defense(being, situation), ...rules, ...protections(being, situation)];
  return sum(reasons.map((one) => ({ ...one, owner: being.id })));
}

/** The target's Defense against one attack. A blow that would deliver poison meets its protection from poison. */
export function defenseAgainst(target: Being, attacker: Being, attack: Situation): Sum {
  const envenomed =
    attacker.rules("damage", attack).some(({ rule }) => rule.type === "poison") ||
    attacker
      .rules("rider", attack)
      .some(({ rule }) => [...rule.tags, ...tagsOfCondition(rule.condition)].includes("poison"));
  return defenseOf(target, { tags: envenomed ? new Set([...attack.tags, "poison"]) : attack.tags, other: attacker });
}
