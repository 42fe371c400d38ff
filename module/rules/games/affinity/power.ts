import { AREA } from "../../core/values/area";
import type { PreparedCreature } from "../../core/world/prepared-creature";
import { DAMAGE_TYPES, type DamageType } from "../../core/values/damage-types";
import {
  choice,
  diceFormula,
  flag,
  initially,
  integer,
  optional,
  plainText,
  tagList,
  wordOf,
  type Values,
} from "../../core/values/fields";
import { reason, sum, type Reason, type Sum } from "../../core/values/reasons";
import { text, type Text } from "../../core/values/text";
import { affinityNamed, rankOf } from "./affinities";
import { MOST_SPENT, POINT_POOLS, spentLabel } from "./spend";
import { statReason } from "./stats";

export const POWER_FIELDS = {
  affinity: optional(plainText()),
  /** Used instead of the caster's rank in the Affinity, as for an NPC that has no Affinity items. */
  rank: optional(integer(0, 100)),
  stat: optional(wordOf("stat")),
  pool: initially("mp", choice(POINT_POOLS)),
  cost: initially(0, integer(0, MOST_SPENT)),
  reaction: flag(),
  sustained: flag(),
  heals: flag(),
  dice: optional(diceFormula()),
  perPoint: optional(integer(2, 100)),
  damageType: initially<DamageType>("force", choice(DAMAGE_TYPES)),
  save: optional(wordOf("save")),
  half: flag(),
  condition: optional(wordOf("condition")),
  rounds: optional(diceFormula()),
  tags: tagList(),
  area: AREA,
};
export type Power = Values<typeof POWER_FIELDS>;

const [BASE_DC, HEALING_DIE] = [10, 4];

export const leastSpend = ({ cost, heals, reaction }: Power): number => Math.max(cost, Number(heals || reaction));

/** The error for a combination of fields that the rulebook forbids. */
export function problemOf({ heals, pool, reaction, sustained }: Partial<Power>): Text | undefined {
  if (reaction && sustained) return text("affinity.sustainedReaction");
  return heals && pool === "sp" ? text("affinity.healsWithMp") : undefined;
}

export function rankReason(caster: PreparedCreature, { affinity: name, rank }: Power): Reason {
  const affinity = name === undefined || rank !== undefined ? undefined : affinityNamed(caster, name);
  const label = affinity ? text("affinity.rankIn", { affinity: affinity.name }) : text("affinity.field.rank");
  return reason(label, affinity ? rankOf(caster, affinity).total : (rank ?? 0), { origin: "book", owner: caster.id });
}

export const dcOf = (caster: PreparedCreature, power: Power, spend: number): Sum =>
  sum([
    reason(text("reason.base"), BASE_DC, "book"),
    ...(power.stat ? [statReason(caster, power.stat, { origin: "book" })] : []),
    rankReason(caster, power),
    reason(spentLabel({ spend, pool: power.pool }), spend, "book"),
  ]);

/** A power's dice formula for this many points. Empty if the power rolls no dice. */
export function diceOf({ heals, dice, perPoint }: Power, spend: number): string {
  if (heals) return `${spend}d${HEALING_DIE}`;
  return [dice, perPoint && spend && `${spend}d${perPoint}`].filter(Boolean).join("+");
}
