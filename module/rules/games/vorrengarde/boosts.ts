import type { WeaponDamage } from "../../core/rolls/attack/weapon-damage";
import { reductionsOf } from "../../core/changes/mitigate";
import { evaluate } from "../../core/values/formula/evaluate";
import type { Reason } from "../../core/values/reasons";
import type { Resolver } from "../../core/rolls/resolver";
import type { Situation } from "../../core/world/traits/active-rule";

/** The number of sides of each die in the weapon's damage. */
export function weaponDice({ dice, variables }: WeaponDamage): number[] {
  const all: number[] = [];
  evaluate(dice, variables, (count, sides) => all.push(...Array<number>(count).fill(sides)));
  return all;
}

export const withBonus = (damage: WeaponDamage, more: Reason): WeaponDamage => ({
  ...damage,
  adds: [...damage.adds, more],
});

/** Ignores `points` of the target's damage reduction. Where it has none, they are added to the damage instead. */
export function ignoringArmor(
  damage: WeaponDamage,
  points: Reason,
  { who }: Resolver,
  { tags, other }: Situation,
): WeaponDamage {
  const armored = other && reductionsOf(other, { tags: new Set([...tags, "damage"]), other: who }).length;
  return armored ? { ...damage, pierces: [...(damage.pierces ?? []), points] } : withBonus(damage, points);
}

/** Adds `count.value` more of the weapon's dice to its damage. A weapon with no dice gains 1 damage for each. */
export function withMoreDice(damage: WeaponDamage, count: Reason): WeaponDamage {
  const [sides = 1] = weaponDice(damage);
  return { ...damage, more: [...(damage.more ?? []), { ...count, sides }] };
}
