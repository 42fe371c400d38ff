import type { PreparedCreature } from "../../core/world/prepared-creature";
import { notOneOf } from "../../core/values/read";
import type { Reason } from "../../core/values/reasons";
import type { RollBasis } from "../../core/rolls/d20";
import { modifierOf } from "../../core/rolls/test";
import type { OpenRuling } from "../../core/values/rulings";
import { word } from "../../core/values/text";
import type { World } from "../../core/world/world";
import { RULINGS } from "./rulings";

export const STATS = ["agility", "might", "endurance", "intellect", "presence"];

/**
 * A stat that the GM adds has no translation, so its id is its name. Case is normalized, so that retyping it keeps the
 * stored scores.
 */
function idOf(name: string): string {
  const plain = name.trim().toLowerCase();
  return STATS.includes(plain) ? plain : plain.replace(/^./u, (first) => first.toUpperCase());
}

export const statsIn = (world: World): string[] => [
  ...new Set(["agility", ...world.ruling(RULINGS.statList).split(",").map(idOf).filter(Boolean)]),
];

export const statReason = (
  creature: PreparedCreature,
  stat: string,
  from = creature.world.from(RULINGS.statRolls),
): Reason => modifierOf(creature, stat, from);

/** The modifier of the stat that a Ruling names. It is 0 if the GM has removed that stat from the list. */
export function statFromRuling(creature: PreparedCreature, ruling: OpenRuling<string>): Reason {
  const { world } = creature;
  const stat = world.ruling(ruling);
  const found = statReason(creature, stat, world.from(ruling));
  return world.stats.includes(stat) ? found : { ...found, value: 0 };
}

export function basisOf(creature: PreparedCreature, stat: string): RollBasis {
  const { world } = creature;
  const label = word(stat);
  if (stat === "awareness") return { label, tags: [stat], reasons: [statFromRuling(creature, RULINGS.awarenessStat)] };
  if (!world.stats.includes(stat)) throw notOneOf("stat", stat, [...world.stats, "awareness"]);
  const inner = [
    ...(stat === world.ruling(RULINGS.mindStat) ? ["mind"] : []),
    ...(stat === world.ruling(RULINGS.spiritStat) ? ["spirit"] : []),
  ];
  return {
    label,
    tags: [stat.toLowerCase(), ...(inner.length ? inner : ["body"])],
    reasons: [statReason(creature, stat)],
    noNaturals: true,
  };
}
