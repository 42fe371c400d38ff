import type { PreparedCreature } from "../../world/prepared-creature";
import type { DamagePart } from "../../changes/change";
import { certain, meanOf, type Distribution } from "../../values/formula/distribution";
import type { ShownDie } from "../outcome";
import { reason, totalOf, type Reason } from "../../values/reasons";
import type { Resolver } from "../resolver";
import type { Situation } from "../../world/traits/active-rule";
import { damageDistribution } from "../least-damage";
import type { DamageType } from "../../values/damage-types";

/** Damage that trait rules add to a hit. */
export interface BonusDamage {
  dice: ShownDie[];
  /** `own` is extra damage of the attack's own type, and `others` is damage of other types. */
  own: Reason[];
  others: { type: DamageType; reason: Reason }[];
}

export function rollBonusDamage(
  resolver: Resolver,
  attacker: PreparedCreature,
  situation: Situation,
  ownType: DamageType,
): BonusDamage {
  const bonus: BonusDamage = { dice: [], own: [], others: [] };
  for (const source of attacker.rules("damage", situation)) {
    const { value, type } = source.rule;
    const { total, dice } = resolver.rollFormula(
      value,
      attacker.id,
      `bonus.${attacker.everyRule("damage").indexOf(source)}`,
      source.variables,
    );
    bonus.dice.push(...dice);
    if (type && type !== ownType)
      bonus.others.push({ type, reason: reason(source.label(type), Math.max(0, total), source.provenance(value)) });
    else bonus.own.push(reason(source.item.name, total, source.provenance(value)));
  }
  return bonus;
}

/** Sums the damage by type, so that resistance and the like round only once for each type. */
export function partsOf(type: DamageType, own: Reason[], { others }: BonusDamage): DamagePart[] {
  const amountOf = (other: DamageType): number =>
    totalOf(others.filter((one) => one.type === other).map((one) => one.reason));
  return [
    { type, amount: totalOf(own) },
    ...[...new Set(others.map((one) => one.type))].map((other) => ({ type: other, amount: amountOf(other) })),
  ];
}

/**
 * Bonus damage before it is rolled: the distribution for the attack's own type, and the mean of the other types.
 * Undefined if too slow to work out.
 */
export function bonusDistributions(
  attacker: PreparedCreature,
  situation: Situation,
  ownType: DamageType,
): { own: Distribution; others: number } | undefined {
  const rules = attacker.rules("damage", situation);
  const isOwn = ({ rule }: (typeof rules)[number]): boolean => !rule.type || rule.type === ownType;
  const distributions = (list: typeof rules): (Distribution | undefined)[] =>
    list.map((one) => damageDistribution(attacker, one.rule.value, one.variables));
  const own = distributions(rules.filter(isOwn)).reduce(added, certain(0));
  const others = distributions(rules.filter((one) => !isOwn(one)));
  if (!own || !others.every((distribution) => distribution !== undefined)) return undefined;
  return {
    own,
    others: others.reduce((mean, distribution) => mean + meanOf(distribution, (value) => Math.max(0, value)), 0),
  };
}

function added(left: Distribution | undefined, right: Distribution | undefined): Distribution | undefined {
  if (!left || !right) return undefined;
  const total: Distribution = new Map();
  for (const [a, chanceOfA] of left)
    for (const [b, chanceOfB] of right) total.set(a + b, (total.get(a + b) ?? 0) + chanceOfA * chanceOfB);
  return total;
}
