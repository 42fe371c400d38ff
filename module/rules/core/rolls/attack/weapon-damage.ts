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

/** Dice and flat additions, as the d20 games deal damage. A hit deals at least 1. */
export interface WeaponDamage {
  label: Text;
  dice: string;
  variables: Variables;
  type: DamageType;
  adds: Reason[];
  /** Dice that one hit has earned. Each reason's value is how many. */
  more?: (Reason & { sides: number })[];
  /** Each ignores that much of the target's flat reductions. */
  pierces?: Reason[];
}

/** What multiplies the whole of a critical hit. */
export interface Multiplier {
  times: number;
  from: Provenance;
}

/** As a sheet shows it: "2d6+4". */
export const formulaOf = ({ dice, adds }: WeaponDamage): string => dice + (totalOf(adds) ? signed(totalOf(adds)) : "");

const ownPart = (damage: WeaponDamage, rolled: number, bonuses: Reason[]): Reason[] =>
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
  const own = ownPart(damage, rolled.total, [...more, ...bonus.own]);
  const all = [...own, ...bonus.others.map((other) => other.reason)];
  return {
    dice: [...rolled.dice, ...bonus.dice],
    pierces: damage.pierces,
    parts: partsOf(damage.type, own, bonus).map((part) => ({ ...part, amount: part.amount * times })),
    total: sum(adjust(all, (total) => total * times, text("attack.multiplied", { times }), from)),
  };
}

/** The mean of a plain hit, or nothing where that is too much work for a live dialog. */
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
