import type { Being } from "../../core/being";
import { SIX_STATS } from "../../core/d20-family";
import { DAMAGE_TYPES } from "../../core/damage-types";
import { initially, integer } from "../../core/fields";
import type { Game } from "../../core/game";
import { assemble } from "../../core/parts";
import { adjust, reason, type Reason } from "../../core/reasons";
import { ROLL_TAGS } from "../../core/tags";
import { text, word } from "../../core/text";
import { WEAPON_FIELDS } from "./arms";
import { attack } from "./attack";
import { checks } from "./check";
import { RULINGS } from "./rulings";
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

const base: Game = {
  id: "vorrengarde",
  playable: true,
  extras: ["fortune"],
  stats: SIX_STATS,
  saves: SIX_STATS,
  scores: { min: 1, max: 99, initial: 10 },
  pools: { hp: { max: maxHp, min: -1e9 } },
  health: "hp",
  sizes: ["tiny", "small", "medium", "large", "huge", "giant", "colossal"],
  damageTypes: DAMAGE_TYPES,
  derivedTags: [...ROLL_TAGS, ...SIX_STATS],
  creatureFields: FIELDS,
  rulings: RULINGS,
  itemTypes: { weapon: { fields: WEAPON_FIELDS, wielded: true } },
  commands: { attack },
  modifier: tier,
  vulnerability: () => ({ factor: 2, from: { origin: "book" } }),
  vitals: (being) => (being.health > 0 || being.is("stable") ? [] : [being.creature.npc ? "dead" : "dying"]),
  defense: (being) => [
    reason(text("reason.base"), being.world.ruling(RULINGS.baseDefense), being.world.from(RULINGS.baseDefense)),
    reason(word("armor"), being.read(FIELDS).armor, "table"),
  ],
  statActions: () => [],
};

export const vorrengarde: Game = assemble(base, [checks]);
