import { USUAL_SIZES } from "../../core/world/creature-source";
import { PHYSICAL_TYPES } from "../../core/values/damage-types";
import type { Game } from "../../core/world/game";
import { PURSE } from "../../core/commands/gear/purse";
import { overdrawn } from "../../core/world/stock";
import { reason } from "../../core/values/reasons";
import { ROLL_TAGS } from "../../core/values/tags";
import { word } from "../../core/values/text";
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
import { boughtItems, KARMA, levelsGained, forbidsChange } from "./karma/account";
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
  innateItems: (source, world) => [...boughtItems(source, world), ...craftedItems(source, world)],
  forbidsChange: (before, after) => forbidsChange(before, after) ?? overdrawn(before.source, after.source),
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
  vitals: (creature) => [...vitals(creature), ...burdens(creature)],
  rests: RESTS,
  onRest,
  afterDamage: standAgain,
  defense,
  statActions,
  readAttack,
  panels: (creature) => [...panels(creature), ...gearPanels(creature), dyingPanel(creature), ...karmaPanels(creature)],
  afterHealing(draft, target, healed) {
    standAgain(draft, draft.creature(target.id));
    const eased = draft.count(target.id, PAIN, -healed);
    draft.report.remarks.push(reason(word(PAIN), eased, { origin: "ruling", owner: target.id }));
  },
};
