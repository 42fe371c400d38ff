import { SIX_STATS, TYPED_POOL } from "../../core/world/d20-family";
import { DAMAGE_TYPES } from "../../core/values/damage-types";
import type { Game } from "../../core/world/game";
import { trade } from "../../core/commands/gear/commands";
import { assemble } from "../../core/define-game";
import { half } from "../../core/values/reasons";
import { ROLL_TAGS } from "../../core/values/tags";
import { withActionTypes } from "./action-types";
import { armor } from "./armor";
import { armorClass, defense } from "./armor-class";
import { attacks } from "./attack";
import { attributes, constitutionLoss } from "./attributes";
import { checks } from "./checks";
import { dying } from "./dying";
import { elements, vulnerability } from "./elements";
import { features } from "./features";
import { CREATURE_FIELDS, SAVES } from "./fields";
import { flight } from "./flight";
import { growth } from "./growth";
import { loot } from "./loot";
import { magic } from "./magic";
import { objects } from "./objects";
import { resting } from "./rest";
import { RULINGS } from "./rulings";
import { size, SIZES } from "./size";
import { skills } from "./skills";
import { training } from "./training";

const base: Game = {
  id: "defined",
  extras: ["wards", "sanctity", "disposition"],
  stats: SIX_STATS,
  saves: SAVES,
  scores: { min: 0, max: 99, initial: 10 },
  pools: { hp: TYPED_POOL },
  health: "hp",
  sizes: SIZES,
  damageTypes: DAMAGE_TYPES,
  derivedTags: [...ROLL_TAGS, ...SIX_STATS, ...SAVES],
  creatureFields: CREATURE_FIELDS,
  rulings: RULINGS,
  itemTypes: {},
  commands: {},
  turnOrder: "individual",
  initiative: () => ({ sides: 20, from: { origin: "ruling", ruling: "rounds" }, stat: "dexterity" }),
  modifier: (score) => half(score - 10),
  vulnerability,
  vitals: () => [],
  defense,
  statActions: () => [],
};

const PARTS = [
  // The sheet shows their panels in this order.
  armorClass,
  armor,
  elements,
  attacks,
  checks,
  attributes,
  constitutionLoss,
  size,
  objects,
  flight,
  features,
  skills,
  magic,
  training,
  growth,
  dying,
  resting,
  loot,
  trade({ goldPiece: 1, silverPiece: 0.1, copperPiece: 0.01 }),
];

export const defined: Game = withActionTypes(assemble(base, PARTS));
