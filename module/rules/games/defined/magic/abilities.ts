import type { RollHooks } from "../../../core/rolls/hooks";
import { sum, type Sum } from "../../../core/values/reasons";
import type { ActiveRule } from "../../../core/world/traits/active-rule";
import { dcOf, proficiencyOf, proficiencyOnDice } from "./caster";

/** The tags that make a trait's power spell-like or supernatural. */
const MAGICAL = ["spell", "magic", "psionic", "supernatural"];

const isMagical = ({ rule }: ActiveRule<"power">): boolean => rule.tags.some((tag) => MAGICAL.includes(tag));

/**
 * The save DC of a power. A magical power with a blank DC uses the ability DC, and a typed DC adds Spell Proficiency.
 */
export function powerTarget(source: ActiveRule<"power">): Sum {
  const typed = source.reason(source.rule.target);
  if (!isMagical(source)) return sum([typed]);
  return typed.ruling ? dcOf(source.owner, undefined) : sum([typed, proficiencyOf(source.owner)]);
}

export const powerAmount: RollHooks["powerAmount"] = (source, _kind, rolled, dice) =>
  isMagical(source) ? [...rolled, proficiencyOnDice(source.owner, dice)] : rolled;
