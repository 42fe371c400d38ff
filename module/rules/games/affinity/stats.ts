import type { Being } from "../../core/being";
import { notOneOf } from "../../core/read";
import type { Reason } from "../../core/reasons";
import type { Basis } from "../../core/rolls/d20";
import { modifierOf } from "../../core/rolls/test";
import type { OpenRuling } from "../../core/rulings";
import { word } from "../../core/text";
import type { World } from "../../core/world";
import { RULINGS } from "./rulings";

export const STATS = ["agility", "might", "endurance", "intellect", "presence"];

/** A stat of the GM's own has no translation, so its id is its name. However it is typed, it finds the same scores. */
function idOf(name: string): string {
  const plain = name.trim().toLowerCase();
  return STATS.includes(plain) ? plain : plain.replace(/^./u, (first) => first.toUpperCase());
}

export const statsIn = (world: World): string[] => [
  ...new Set(["agility", ...world.ruling(RULINGS.statList).split(",").map(idOf).filter(Boolean)]),
];

export const statReason = (being: Being, stat: string, from = being.world.from(RULINGS.statRolls)): Reason =>
  modifierOf(being, stat, from);

/** The stat that a Ruling names. One that the GM has taken off the list adds nothing. */
export function ruledStat(being: Being, ruling: OpenRuling<string>): Reason {
  const { world } = being;
  const stat = world.ruling(ruling);
  const found = statReason(being, stat, world.from(ruling));
  return world.stats.includes(stat) ? found : { ...found, value: 0 };
}

export function basisOf(being: Being, stat: string): Basis {
  const { world } = being;
  const label = word(stat);
  if (stat === "awareness") return { label, tags: [stat], reasons: [ruledStat(being, RULINGS.awarenessStat)] };
  if (!world.stats.includes(stat)) throw notOneOf("stat", stat, [...world.stats, "awareness"]);
  const inner = [
    ...(stat === world.ruling(RULINGS.mindStat) ? ["mind"] : []),
    ...(stat === world.ruling(RULINGS.spiritStat) ? ["spirit"] : []),
  ];
  return {
    label,
    tags: [stat.toLowerCase(), ...(inner.length ? inner : ["body"])],
    reasons: [statReason(being, stat)],
    noNaturals: true,
  };
}
