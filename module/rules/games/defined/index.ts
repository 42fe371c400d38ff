import { SIX_STATS, TYPED_POOL } from "../../core/d20-family";
import { DAMAGE_TYPES } from "../../core/damage-types";
import type { Game } from "../../core/game";
import { half, reason } from "../../core/reasons";
import { ROLL_TAGS } from "../../core/tags";
import { text, word } from "../../core/text";

export const defined: Game = {
  id: "defined",
  playable: false,
  extras: ["wards"],
  stats: SIX_STATS,
  saves: ["ego", "fortitude", "reflex", "will"],
  scores: { min: 0, max: 99, initial: 10 },
  pools: { hp: TYPED_POOL },
  health: "hp",
  sizes: ["sub-tiny", "tiny", "very-small", "small", "medium", "large", "very-large", "gargantuan", "super-gargantuan"],
  damageTypes: DAMAGE_TYPES,
  derivedTags: [...ROLL_TAGS, ...SIX_STATS],
  itemTypes: {},
  commands: {},
  modifier: (score) => half(score - 10),
  vulnerability: () => ({ factor: 1.5, from: { origin: "book" } }),
  vitals: (being) =>
    being.health > 0 ? [] : being.creature.npc ? ["dead"] : ["unconscious", ...(being.is("stable") ? [] : ["dying"])],
  defense: (being) => [
    reason(text("reason.base"), 10, "ruling"),
    reason(word("dexterity"), being.modifier("dexterity"), "book"),
  ],
  statActions: () => [],
};
