import { USUAL_SIZES } from "../../core/creature";
import { PHYSICAL_TYPES } from "../../core/damage/types";
import type { Game } from "../../core/game";
import { PURSE } from "../../core/gear/purse";
import { overdrawn } from "../../core/gear/stock";
import { reason } from "../../core/reasons";
import { ROLL_TAGS } from "../../core/rolls/tags";
import { word } from "../../core/text";
import { attack } from "./attack/command";
import { builder, BUILDER_RULINGS, SPECIES_FIELDS } from "./builder";
import { cast } from "./cast";
import { contest } from "./competition";
import { defense } from "./defense";
import { deathSave, DYING_RULINGS, dyingPanel, stabilize, standAgain } from "./dying";
import { GEAR_COMMANDS, GEAR_TYPES, gearPanels } from "./gear";
import { craftedItems, WARES } from "./gear/craft";
import { GEAR_RULINGS } from "./gear/fields";
import { burdens } from "./gear/load";
import { hide } from "./hide";
import { SPELL_FIELDS, WEAPON_FIELDS } from "./items";
import { boughtItems, KARMA, levelsGained, objection } from "./karma/account";
import { withKarma } from "./karma/advantage";
import { award, learn, raise, refund } from "./karma/commands";
import { karmaPanels } from "./karma/panels";
import { SKILL_FIELDS } from "./karma/skills";
import { onRest, RECOVERY_RULINGS, RESTS } from "./recovery";
import { RULINGS } from "./rulings";
import { modifier, POOLS, STATS } from "./scores";
import { panels, spellActions, statActions, weaponActions } from "./sheet";
import { check, save } from "./tests";
import { readAttack } from "./typed-attack";
import { PAIN, vitals } from "./vitals";

export const realms: Game = {
  id: "realms",
  extras: [],
  stats: STATS,
  saves: STATS,
  scores: { min: 1, max: 25, initial: 10 },
  pools: POOLS,
  health: "body",
  counters: [PAIN, PURSE, KARMA],
  sizes: USUAL_SIZES,
  damageTypes: [
    ...PHYSICAL_TYPES,
    "fire",
    "cold",
    "lightning",
    "corrosive",
    "necrotic",
    "poison",
    "force",
    "psychic",
    "smite",
  ],
  derivedTags: [...ROLL_TAGS, ...STATS, "cleaving", "polearm", "light-weapon", "hide"],
  builder,
  itemTypes: {
    species: { fields: SPECIES_FIELDS },
    weapon: { ...WARES, fields: WEAPON_FIELDS, wielded: true, actions: weaponActions },
    spell: { fields: SPELL_FIELDS, tab: "magic", wielded: true, actions: spellActions },
    skill: { fields: SKILL_FIELDS, tab: "skills" },
    ...GEAR_TYPES,
  },
  commands: {
    ...withKarma({ deathSave, stabilize, check, save, contest, attack, cast, hide }),
    ...GEAR_COMMANDS,
    award,
    raise,
    learn,
    refund,
  },
  partyActions: [{ label: word("award"), command: { do: "award" } }],
  innateItems: (creature, world) => [...boughtItems(creature, world), ...craftedItems(creature, world)],
  objection: (before, after) => objection(before, after) ?? overdrawn(before.creature, after.creature),
  rulings: { ...RULINGS, ...GEAR_RULINGS, ...DYING_RULINGS, ...RECOVERY_RULINGS, ...BUILDER_RULINGS },
  turnOrder: "rondel",
  initiative: (world) => ({
    sides: world.ruling(RULINGS.initiativeDie),
    from: world.from(RULINGS.initiativeDie),
    stat: "agility",
    least: 1,
  }),
  modifier,
  vulnerability: () => ({ factor: 2, from: { origin: "book" } }),
  levelsGained,
  poolFor: (type) => (type === "psychic" ? "mind" : type === "smite" ? "spirit" : undefined),
  vitals: (being) => [...vitals(being), ...burdens(being)],
  rests: RESTS,
  onRest,
  afterDamage: standAgain,
  defense,
  statActions,
  readAttack,
  panels: (being) => [...panels(being), ...gearPanels(being), dyingPanel(being), ...karmaPanels(being)],
  afterHealing(draft, target, healed) {
    standAgain(draft, draft.being(target.id));
    const eased = draft.count(target.id, PAIN, -healed);
    draft.report.remarks.push(reason(word(PAIN), eased, { origin: "ruling", owner: target.id }));
  },
};
