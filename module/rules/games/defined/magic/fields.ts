import { AREA, LARGEST_AREA } from "../../../core/values/area";
import { DAMAGE_TYPES, type DamageType } from "../../../core/values/damage-types";
import {
  choice,
  diceFormula,
  flag,
  formula,
  initially,
  integer,
  listOf,
  optional,
  tagList,
  wordOf,
  type Values,
} from "../../../core/values/fields";
import type { Item } from "../../../core/world/item";
import { pickFields } from "../../../core/values/read";
import { text, type Text } from "../../../core/values/text";
import { descriptorOf, ELEMENT_DESCRIPTORS } from "../elements";

export const TOP_LEVEL = 9;
export const MENTAL = ["intelligence", "wisdom", "charisma"] as const;

export const CASTER_FIELDS = {
  pma: optional(choice(MENTAL)),
  casterLevel: optional(integer(0, 1000)),
  spellProficiency: initially(0, integer(0, 1000)),
  /** The base number of slots for each spell level, starting at level 1. */
  slots: listOf(integer(0, 1000), TOP_LEVEL),
};

export const SPELL_FIELDS = {
  level: initially(1, integer(0, TOP_LEVEL)),
  /** An `ability` uses no slot. */
  casting: initially("known", choice(["known", "prepared", "ability"])),
  aim: optional(choice(["self", "one-creature", "melee-touch", "ranged-touch"])),
  range: optional(integer(0, 100_000)),
  area: AREA,
  dice: optional(diceFormula()),
  combatDice: optional(diceFormula()),
  addsPma: flag(),
  damageType: initially("force", choice(DAMAGE_TYPES)),
  /** The caster picks one of these in place of `damageType`. */
  energies: listOf(choice(DAMAGE_TYPES)),
  descriptors: listOf(choice(ELEMENT_DESCRIPTORS)),
  heals: flag(),
  mends: optional(integer(1, 100)),
  wards: optional(choice(["plain", "regenerative"])),
  save: optional(wordOf("save")),
  half: flag(),
  condition: optional(wordOf("condition")),
  rounds: optional(formula()),
  /** The spell's dice are rolled at the start of each of the caster's turns, and not when it is cast. */
  ticks: flag(),
  illusion: optional(choice(["delusion", "figment", "phantasm"])),
  counters: flag(),
  exertDice: optional(diceFormula()),
  exertRadius: optional(integer(1, LARGEST_AREA)),
  exertFrom: optional(integer(1, 1000)),
  tags: tagList(),
};
export type Spell = Values<typeof SPELL_FIELDS>;

export const spellOf = (item: Item): Spell => pickFields(SPELL_FIELDS, item.fields, item.slug);

/**
 * A spell's tags. A delusion affects the mind and a figment does not, whichever save they use. `energy` is the caster's
 * choice.
 */
export const tagsOf = (
  { tags, illusion, descriptors, heals, wards, mends, aim, dice, energies }: Spell,
  energy?: DamageType,
): string[] => [
  "spell",
  "magic",
  ...descriptors,
  ...(energy && (energies.length || (dice && !heals && !wards)) ? descriptorOf(energy) : []),
  ...(heals || wards || mends || aim === "self" ? ["helpful"] : []),
  ...(illusion ? ["illusion", illusion] : []),
  ...(illusion === "delusion" ? ["mind"] : illusion === "figment" ? ["not-mind"] : []),
  ...tags,
];

export function problemOf({ fields, rules }: Item): Text | undefined {
  const { aim, heals, wards, ticks, exertDice, rounds } = fields;
  if ((heals || wards) && typeof aim === "string" && aim.endsWith("touch")) return text("magic.touchHarms");
  return (ticks || exertDice || rules.length) && !rounds ? text("magic.needsRounds") : undefined;
}
