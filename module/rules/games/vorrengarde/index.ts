import { USUAL_SIZES } from "../../core/world/creature-source";
import { SIX_STATS } from "../../core/world/d20-family";
import { DAMAGE_TYPES } from "../../core/values/damage-types";
import type { Game } from "../../core/world/game";
import { trade } from "../../core/commands/gear/commands";
import { assemble } from "../../core/define-game";
import { ROLL_TAGS } from "../../core/values/tags";
import { attack } from "./attack";
import { checks } from "./check";
import { concentration, HELD } from "./concentration";
import { dying } from "./dying";
import { gear } from "./gear";
import { health } from "./health";
import { RULINGS } from "./rulings";
import { shotRecovery } from "./shots/recovery";
import { spells } from "./spells";
import { study } from "./study";
import { tactics } from "./tactics";
import { tier } from "./tiers";

const base: Game = {
  id: "vorrengarde",
  extras: ["fortune"],
  stats: SIX_STATS,
  saves: SIX_STATS,
  scores: { min: 1, max: 99, initial: 10 },
  pools: {},
  health: "hp",
  sizes: USUAL_SIZES,
  damageTypes: DAMAGE_TYPES,
  derivedTags: [...ROLL_TAGS, ...SIX_STATS, "control", "called-shot", HELD],
  rulings: RULINGS,
  itemTypes: {},
  commands: { attack },
  turnOrder: "sides",
  initiative: (world) => ({
    sides: world.ruling(RULINGS.ownInitiative),
    from: world.from(RULINGS.ownInitiative),
    stat: "dexterity",
  }),
  modifier: tier,
  vulnerability: () => ({ factor: 2, from: { origin: "book" } }),
  vitals: () => [],
  defense: () => [],
  statActions: () => [],
};

export const vorrengarde: Game = assemble(base, [
  checks,
  gear,
  trade({ goldPiece: 1, silverPiece: 0.1 }),
  tactics,
  study,
  spells,
  concentration,
  dying,
  health,
  shotRecovery,
]);
