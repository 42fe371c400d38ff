import { baseDefense } from "../../core/attack/aim";
import { USUAL_SIZES } from "../../core/creature";
import { TYPED_POOL } from "../../core/d20-family";
import { statDamage } from "../../core/damage/stats";
import { DAMAGE_TYPES } from "../../core/damage/types";
import { initially, integer } from "../../core/fields";
import type { Game } from "../../core/game";
import { trade } from "../../core/gear/commands";
import { GOODS_FIELDS, plainGoods as goods } from "../../core/gear/stock";
import { assemble } from "../../core/parts";
import { reason } from "../../core/reasons";
import { ROLL_TAGS } from "../../core/rolls/tags";
import { text, word } from "../../core/text";
import { affinities } from "./affinities";
import { attacks } from "./attack";
import { powers } from "./cast";
import { checks } from "./checks";
import { levels } from "./level";
import { reactions } from "./reactions";
import { lossLabel, resting } from "./rest";
import { RULINGS } from "./rulings";
import { spans } from "./spans";
import { statReason, STATS, statsIn } from "./stats";
import { sustaining } from "./sustain";

const FIELDS = { armor: initially(0, integer(-100, 100)) };
const WORN = { fields: GOODS_FIELDS, worn: true, goods };
const SIGHT = { day: 100, dim: 50 };

const base: Game = {
  id: "affinity",
  extras: [],
  stats: STATS,
  saves: STATS,
  statsIn,
  scores: { min: -20, max: 50, initial: 0 },
  pools: { hp: TYPED_POOL, sp: TYPED_POOL, mp: TYPED_POOL },
  health: "hp",
  sizes: USUAL_SIZES,
  speed: 30,
  sight: SIGHT,
  damageTypes: DAMAGE_TYPES,
  derivedTags: [...ROLL_TAGS, ...STATS],
  creatureFields: FIELDS,
  rulings: RULINGS,
  itemTypes: { armor: WORN, shield: WORN, skill: { fields: {} } },
  commands: {},
  turnOrder: "beats",
  initiative: () => ({ sides: 20, from: { origin: "book" }, stat: "agility" }),
  modifier: (score) => score,
  vulnerability: () => ({ factor: 2, from: { origin: "ruling" } }),
  vitals: (being) => (being.health > 0 ? [] : ["unconscious"]),
  defense: (being) => [
    baseDefense(being),
    statReason(being, "agility"),
    reason(word("armor"), being.read(FIELDS).armor, "table"),
  ],
  statActions: () => [],
  panels: () => [
    { place: "vitals", lines: [{ label: text("affinity.sight"), value: text("affinity.sightRanges", SIGHT) }] },
  ],
};

/** The sheet shows their panels in this order. */
export const affinity: Game = assemble(base, [
  trade({ coin: 1 }),
  checks,
  attacks,
  powers,
  reactions,
  sustaining,
  statDamage(STATS, lossLabel),
  spans,
  affinities,
  levels,
  resting,
]);
