import { figure, givenTarget, highestFirst, remark, sum, type Reason, type Sum } from "../../values/reasons";
import { text, word, type Json } from "../../values/text";
import { defenseAgainst } from "../../world/defense";
import type { PreparedCreature } from "../../world/prepared-creature";
import type { Situation } from "../../world/traits/active-rule";
import { advantageRemarks, type RollModifiers, type TargetOptions } from "../modifiers";
import type { Row } from "../outcome";
import { chances, expected, type Plan } from "../plan";
import type { Resolver } from "../resolver";
import { bestOf } from "../senses";
import { planOf } from "../test";
import { strikeRow } from "./strike";
import { formulaOf, meanWeaponDamage, rollWeaponDamage, type Multiplier, type WeaponDamage } from "./weapon-damage";

/** One d20 against one Defense, up to the moment of rolling. A natural 20 hits and a natural 1 misses. */
export interface D20Attack {
  attacker: PreparedCreature;
  /** Its `other` is the target. */
  situation: Situation;
  modifiers: RollModifiers;
  bonus: Sum;
  defense: Sum;
  /** Whether the Defense is the target's own, and so its secret. */
  guarded: boolean;
  /** The percent chance that a hit misses after all. */
  missChance?: Reason;
  /** A hit with a natural `least` or more is rolled again, and a second hit makes it critical. */
  threat?: Multiplier & { least: number };
  /** Left out for a mere touch. */
  damage?: WeaponDamage;
  /** Runs once it has hit, before the damage is rolled, and gives the damage to roll in its place. */
  onHit?(damage: WeaponDamage): WeaponDamage;
  remarks: Reason[];
}

type Blow = "miss" | "concealed" | "hit" | "unconfirmed" | "critical";
const lands = (blow: Blow): boolean => blow !== "miss" && blow !== "concealed";

/** The best of the target's miss chances. They do not add up. */
function missChanceOf(attacker: PreparedCreature, { tags, other }: Situation): Reason | undefined {
  return (other?.rules("missChance", { tags, other: attacker }) ?? [])
    .map((one) => one.reason(one.rule.value))
    .filter(({ value = 0 }) => value > 0)
    .toSorted(highestFirst)[0];
}

/** What an attack has to beat. `assumed` stands in where it has neither a target nor a typed Defense. */
export function guardAgainst(
  attacker: PreparedCreature,
  situation: Situation,
  { target }: TargetOptions,
  assumed: Reason,
): Pick<D20Attack, "defense" | "guarded" | "missChance"> {
  const guard = target === undefined ? situation.other : undefined;
  return {
    defense: guard
      ? defenseAgainst(guard, attacker, situation)
      : sum([target === undefined ? assumed : givenTarget(target)]),
    guarded: Boolean(guard),
    missChance: missChanceOf(attacker, situation),
  };
}

function attackPlan(attack: D20Attack): Plan<Blow> {
  const { attacker, defense, missChance, threat } = attack;
  const d20 = planOf({ ...attack, roller: attacker, target: defense, targetLabel: "", naturals: true, role: "attack" });
  const confirmation: Plan<Blow> = {
    ...d20,
    role: "confirm",
    conclude: ({ hits }) => ({ result: hits ? "critical" : "unconfirmed" }),
  };
  const landed = (threatens: boolean): ReturnType<Plan<Blow>["conclude"]> =>
    threatens ? { next: confirmation } : { result: "hit" };
  const concealment = (threatens: boolean): Plan<Blow> => ({
    role: "concealment",
    owner: attacker.id,
    sides: 100,
    count: 1,
    judge: (face) => ({ hit: face > (missChance?.value ?? 0) }),
    conclude: ({ hits }) => (hits ? landed(threatens) : { result: "concealed" }),
  });
  return {
    ...d20,
    judge(face, natural) {
      const { hit } = d20.judge(face, natural);
      return { hit, critical: hit && threat && natural >= threat.least };
    },
    conclude: ({ hits, critical }) =>
      !hits ? { result: "miss" } : missChance ? { next: concealment(critical) } : landed(critical),
  };
}

export const oddsOfAttack = (attack: D20Attack): number => expected(chances(attackPlan(attack)), lands);

/** Of one attack made by each sense, that with the best chance. */
export const bestAttack = (attacks: D20Attack[]): D20Attack =>
  bestOf(attacks, [oddsOfAttack, ({ bonus }) => bonus.total]);

export function rollAttack(resolver: Resolver, attack: D20Attack): { row: Row; result: Record<string, Json> } {
  const { attacker, situation, missChance, threat } = attack;
  const target = situation.other;
  resolver.act(attacker, situation);
  const plan = attackPlan(attack);
  const { result, dice } = resolver.roll(plan, situation);
  const success = resolver.forced(target?.id ?? "") ?? lands(result);
  const blow = success === lands(result) ? result : success ? "hit" : "miss";
  const critical = blow === "critical";
  const damage =
    success && attack.damage
      ? rollWeaponDamage(
          resolver,
          attack.onHit?.(attack.damage) ?? attack.damage,
          situation,
          critical ? threat : undefined,
        )
      : undefined;
  const blows = chances(plan);
  const odds = expected(blows, lands);
  const mean = attack.damage && meanWeaponDamage(attacker, attack.damage, situation);
  const total = dice.find(({ kept }) => kept)?.total ?? 0;
  const roll = {
    verdict: {
      label: blow === "critical" || blow === "concealed" ? text(`attack.${blow}`) : word(success ? "hit" : "miss"),
      success,
    },
    total,
    dice,
    figures: [
      figure("bonus", attack.bonus, { owner: attacker.id, signed: true }),
      figure("defense", attack.defense, {
        owner: attack.guarded ? target?.id : undefined,
        lead: !target,
        label: word("defense"),
      }),
      ...(missChance ? [figure("missChance", sum([missChance]))] : []),
    ],
    remarks: [
      ...attack.remarks,
      ...advantageRemarks(attacker, attack.modifiers),
      ...(threat && (critical || blow === "unconfirmed") ? [remark(text(`attack.threat.${blow}`), threat.from)] : []),
    ],
    odds,
    meanDamage:
      mean && expected(blows, (one) => mean * (one === "critical" ? (threat?.times ?? 1) : Number(lands(one)))),
  };
  return {
    row: strikeRow(resolver, situation, roll, damage),
    result: {
      success,
      hits: Number(success),
      critical,
      total,
      damage: damage?.total.total ?? 0,
      odds,
      bonus: attack.bonus.total,
      formula: attack.damage ? formulaOf(attack.damage) : null,
    },
  };
}
