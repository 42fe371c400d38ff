import type { WeaponDamage } from "../../../core/rolls/attack/weapon-damage";
import type { PreparedCreature } from "../../../core/world/prepared-creature";
import type { Change, ConditionChange } from "../../../core/changes/change";
import type { SIX_STATS } from "../../../core/world/d20-family";
import type { Offer, ShownDie } from "../../../core/rolls/outcome";
import type { Resolver } from "../../../core/rolls/resolver";
import { text, type Text } from "../../../core/values/text";
import type { Situation } from "../../../core/world/traits/active-rule";

/** A hit whose called shot has succeeded. */
export interface Hit {
  resolver: Resolver;
  situation: Situation;
  /** One of the effect's `options`. */
  option?: string;
}

/** A condition that an effect inflicts. `rounds` is a formula. */
export type InflictedCondition = Pick<ConditionChange, "id" | "until" | "item" | "tags"> & { rounds?: string };

export interface EffectResult {
  conditions?: InflictedCondition[];
  changes?: Change[];
  offers?: Offer[];
  /** What the players must do by hand, such as moving a token. */
  note?: Text;
}

export interface Effect {
  /** Without a stat, the effect is available with any stat, but only the GM can pick it. */
  stat?: (typeof SIX_STATS)[number];
  only?: "weapon" | "spell";
  /** The effect's variants. The first applies until `chooser` picks another. */
  options?(target?: PreparedCreature): [id: string, label: Text][];
  chooser?: "attacker" | "target" | "gm";
  /** The effect's condition gives −2 or disadvantage, depending on the `shotPenalty` Ruling. */
  penalizes?: boolean;
  boost?(damage: WeaponDamage, hit: Hit): WeaponDamage;
  after?(target: PreparedCreature, hit: Hit): EffectResult;
}

export const optionsOf = (...ids: string[]): [string, Text][] => ids.map((id) => [id, text(`shot.option.${id}`)]);

/** Rolls a condition's duration, and returns the change that inflicts it, with the dice. */
export function afflict(
  resolver: Resolver,
  target: PreparedCreature,
  { rounds, ...condition }: InflictedCondition,
): { change: ConditionChange; dice: ShownDie[] } {
  const { who } = resolver;
  const rolled = rounds === undefined ? undefined : resolver.rollFormula(rounds, who.id, "shotRounds", who.variables);
  const duration = rolled && ({ amount: rolled.total, unit: "rounds" } as const);
  const change = { kind: "condition", to: target.id, active: true, cause: who.id, duration, ...condition } as const;
  return { change, dice: rolled?.dice ?? [] };
}
