import type { Subsystem } from "../../core/subsystems/define-game";
import { text, word } from "../../core/values/text";
import { syntheticItem } from "../../core/world/item";

/** Each size's modifier to maneuvers. Its opposite applies to Defense, stealth and escaping. */
const MODIFIERS: Record<string, number> = {
  "sub-tiny": -8,
  tiny: -4,
  "very-small": -2,
  small: -1,
  medium: 0,
  large: 1,
  "very-large": 2,
  gargantuan: 4,
  "super-gargantuan": 8,
};

export const SIZES = Object.keys(MODIFIERS);
export const MANEUVERS = ["grapple", "shove", "trip", "trample"];

export const size: Subsystem = {
  innateItems(source) {
    const value = MODIFIERS[source.size];
    if (!value) return [];
    const rules = [
      { kind: "defense", value: -value },
      { kind: "modifier", value: -value, any: ["stealth", "escape"], unless: ["attack", "awareness", "resisting"] },
      { kind: "modifier", value, any: MANEUVERS, unless: ["attack", "escape"] },
      // A creature that resists an escape is grappling, so its size helps.
      { kind: "modifier", value, if: ["escape", "resisting"] },
    ];
    return [syntheticItem("size", text("defined.size", { size: word(source.size) }), "book", rules)];
  },
};
