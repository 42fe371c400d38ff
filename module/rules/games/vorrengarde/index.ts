import type { Being } from "../../core/being";
import { SIX_STATS } from "../../core/d20-family";
import { DAMAGE_TYPES } from "../../core/damage-types";
import { initially, integer } from "../../core/fields";
import type { Game } from "../../core/game";
import { adjust, reason, type Reason } from "../../core/reasons";
import { ROLL_TAGS } from "../../core/tags";
import { text, word } from "../../core/text";
import { rollUnder } from "./check";
import { tier } from "./tiers";

const FIELDS = { baseHp: initially(20, integer(0, 100_000)), armor: initially(0, integer(-100, 100)) };

function maxHp(being: Being): Reason[] {
  const { npc, level } = being.creature;
  const reasons = [
    reason(text("reason.base"), being.read(FIELDS).baseHp, "table"),
    reason(word("constitution"), npc ? 0 : being.modifier("constitution") * level, "book"),
  ];
  return adjust(reasons, (total) => Math.max(1, total), text("reason.atLeast", { min: 1 }), "ruling");
}

export const vorrengarde: Game = {
  id: "vorrengarde",
  playable: false,
  extras: [],
  stats: SIX_STATS,
  saves: SIX_STATS,
  scores: { min: 1, max: 99, initial: 10 },
  pools: { hp: { max: maxHp, min: -1e9 } },
  health: "hp",
  sizes: ["small", "medium", "large"],
  damageTypes: DAMAGE_TYPES,
  derivedTags: [...ROLL_TAGS, ...SIX_STATS],
  creatureFields: FIELDS,
  itemTypes: {},
  commands: { check: rollUnder("check"), save: rollUnder("save") },
  modifier: tier,
  vulnerability: () => ({ factor: 2, from: { origin: "book" } }),
  vitals: (being) => (being.health > 0 || being.is("stable") ? [] : [being.creature.npc ? "dead" : "dying"]),
  defense: (being) => [
    reason(text("reason.base"), 10, "ruling"),
    reason(word("armor"), being.read(FIELDS).armor, "table"),
  ],
  statActions: ({ id: who }, stat) => [
    { label: text("title.check", { stat: word(stat) }), command: { do: "check", who, stat } },
  ],
};
