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

/** An attack roll of one d20 against a Defense, ready to roll. A natural 20 hits and a natural 1 misses. */
export interface D20Attack {
  attacker: PreparedCreature;
  /** `situation.other` is the target. */
  situation: Situation;
  modifiers: RollModifiers;
  bonus: Sum;
  defense: Sum;
  /** Whether `defense` is the target's real Defense, which is secret, rather than a typed or assumed number. */
  guarded: boolean;
  /** The percent chance that a hit misses after all. */
  missChance?: Reason;
  /** A hit with a natural roll of `least` or more is rolled again to confirm. A second hit makes it critical. */
  threat?: Multiplier & { least: number };
  /** Undefined for a touch that deals no weapon damage. */
  damage?: WeaponDamage;
  /** Runs after a hit, before damage is rolled. Returns the damage to roll instead. */
  onHit?(damage: WeaponDamage): WeaponDamage;
  remarks: Reason[];
}

type AttackResult = "miss" | "concealed" | "hit" | "unconfirmed" | "critical";
const isHit = (outcome: AttackResult): boolean => outcome !== "miss" && outcome !== "concealed";

/** The best of the target's miss chances. They do not add up. */
function missChanceOf(attacker: PreparedCreature, { tags, other }: Situation): Reason | undefined {
  return (other?.rules("missChance", { tags, other: attacker }) ?? [])
    .map((one) => one.reason(one.rule.value))
    .filter(({ value = 0 }) => value > 0)
    .toSorted(highestFirst)[0];
}

/**
 * The Defense and miss chance that an attack faces. `assumed` is used when there is neither a target nor a typed
 * Defense.
 */
export function defenseFacing(
  attacker: PreparedCreature,
  situation: Situation,
  { target }: TargetOptions,
  assumed: Reason,
): Pick<D20Attack, "defense" | "guarded" | "missChance"> {
  const defender = target === undefined ? situation.other : undefined;
  return {
    defense: defender
      ? defenseAgainst(defender, attacker, situation)
      : sum([target === undefined ? assumed : givenTarget(target)]),
    guarded: Boolean(defender),
    missChance: missChanceOf(attacker, situation),
  };
}

function attackPlan(attack: D20Attack): Plan<AttackResult> {
  const { attacker, defense, missChance, threat } = attack;
  const d20 = planOf({ ...attack, roller: attacker, target: defense, targetLabel: "", naturals: true, role: "attack" });
  const confirmation: Plan<AttackResult> = {
    ...d20,
    role: "confirm",
    conclude: ({ hits }) => ({ result: hits ? "critical" : "unconfirmed" }),
  };
  const landed = (threatens: boolean): ReturnType<Plan<AttackResult>["conclude"]> =>
    threatens ? { next: confirmation } : { result: "hit" };
  const concealment = (threatens: boolean): Plan<AttackResult> => ({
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

export const oddsOfAttack = (attack: D20Attack): number => expected(chances(attackPlan(attack)), isHit);

/** Picks the attack with the best odds, from one candidate for each sense. */
export const bestAttack = (attacks: D20Attack[]): D20Attack =>
  bestOf(attacks, [oddsOfAttack, ({ bonus }) => bonus.total]);

export function rollAttack(resolver: Resolver, attack: D20Attack): { row: Row; result: Record<string, Json> } {
  const { attacker, situation, missChance, threat } = attack;
  const target = situation.other;
  resolver.act(attacker, situation);
  const plan = attackPlan(attack);
  const { result, dice } = resolver.roll(plan, situation);
  const success = resolver.forced(target?.id ?? "") ?? isHit(result);
  const outcome = success === isHit(result) ? result : success ? "hit" : "miss";
  const critical = outcome === "critical";
  const damage =
    success && attack.damage
      ? rollWeaponDamage(
          resolver,
          attack.onHit?.(attack.damage) ?? attack.damage,
          situation,
          critical ? threat : undefined,
        )
      : undefined;
  const outcomes = chances(plan);
  const odds = expected(outcomes, isHit);
  const mean = attack.damage && meanWeaponDamage(attacker, attack.damage, situation);
  const total = dice.find(({ kept }) => kept)?.total ?? 0;
  const roll = {
    verdict: {
      label:
        outcome === "critical" || outcome === "concealed" ? text(`attack.${outcome}`) : word(success ? "hit" : "miss"),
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
      ...(threat && (critical || outcome === "unconfirmed")
        ? [remark(text(`attack.threat.${outcome}`), threat.from)]
        : []),
    ],
    odds,
    meanDamage:
      mean && expected(outcomes, (one) => mean * (one === "critical" ? (threat?.times ?? 1) : Number(isHit(one)))),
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
