import type { PreparedCreature } from "../../world/prepared-creature";
import { bonusDistributions, partsOf, rollBonusDamage } from "./bonus-damage";
import { damageDistribution } from "../least-damage";
import type { DamageType } from "../../values/damage-types";
import type { Variables } from "../../values/formula/evaluate";
import { meanOf } from "../../values/formula/distribution";
import { adjust, atLeast, reason, sum, totalOf, type Provenance, type Reason } from "../../values/reasons";
import type { Resolver } from "../resolver";
import { signed, text, type Text } from "../../values/text";
import type { Situation } from "../../world/traits/active-rule";
import type { RolledDamage } from "./strike";

/** A weapon's damage in the d20 games: dice plus flat bonuses. A hit deals at least 1. */
export interface WeaponDamage {
  label: Text;
  dice: string;
  variables: Variables;
  type: DamageType;
  adds: Reason[];
  /** Extra damage dice for this hit. Each reason's value is the number of dice. */
  more?: (Reason & { sides: number })[];
  /** Armor piercing: each value is an amount of the target's damage reduction to ignore. */
  pierces?: Reason[];
}

/** The multiplier for all the damage of a critical hit. */
export interface Multiplier {
  times: number;
  from: Provenance;
}

/** The damage as the sheet shows it, such as "2d6+4". */
export const formulaOf = ({ dice, adds }: WeaponDamage): string => dice + (totalOf(adds) ? signed(totalOf(adds)) : "");

const ownTypeDamage = (damage: WeaponDamage, rolled: number, bonuses: Reason[]): Reason[] =>
  atLeast([reason(damage.label, rolled, "table"), ...damage.adds, ...bonuses], 1, "ruling");

export function rollWeaponDamage(
  resolver: Resolver,
  damage: WeaponDamage,
  situation: Situation,
  { times, from }: Multiplier = { times: 1, from: { origin: "ruling" } },
): RolledDamage {
  const { who } = resolver;
  const rolled = resolver.rollFormula(damage.dice, who.id, "damage", damage.variables);
  const more = (damage.more ?? []).map(({ sides, ...one }, index) => {
    const { total, dice } = resolver.rollFormula(
      `${one.value}d${sides}`,
      who.id,
      `damage.more${index}`,
      damage.variables,
    );
    rolled.dice.push(...dice);
    return { ...one, value: total };
  });
  const bonus = rollBonusDamage(resolver, who, situation, damage.type);
  const own = ownTypeDamage(damage, rolled.total, [...more, ...bonus.own]);
  const all = [...own, ...bonus.others.map((other) => other.reason)];
  return {
    dice: [...rolled.dice, ...bonus.dice],
    pierces: damage.pierces,
    parts: partsOf(damage.type, own, bonus).map((part) => ({ ...part, amount: part.amount * times })),
    total: sum(adjust(all, (total) => total * times, text("attack.multiplied", { times }), from)),
  };
}

/** The mean damage of a normal hit, or undefined if it would be too slow to work out for a dialog. */
export function meanWeaponDamage(
  attacker: PreparedCreature,
  damage: WeaponDamage,
  situation: Situation,
): number | undefined {
  const dice = damageDistribution(attacker, damage.dice, damage.variables);
  const bonuses = bonusDistributions(attacker, situation, damage.type);
  if (!dice || !bonuses || dice.size * bonuses.own.size > 20_000) return undefined;
  const flat = totalOf(damage.adds);
  return meanOf(dice, (rolled) => meanOf(bonuses.own, (bonus) => Math.max(1, rolled + flat + bonus))) + bonuses.others;
}
