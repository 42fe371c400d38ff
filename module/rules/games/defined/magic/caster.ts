import type { PreparedCreature } from "../../../core/world/prepared-creature";
import type { Item } from "../../../core/world/item";
import { half, reason, sum, type Provenance, type Reason, type Sum } from "../../../core/values/reasons";
import { fixedRuling, flagRuling, numberRuling } from "../../../core/values/rulings";
import { text, word } from "../../../core/values/text";
import { CASTER_FIELDS, MENTAL } from "./fields";

export const MAGIC_RULINGS = {
  spellDc: numberRuling("spellDc", 10, 0, 100),
  abilityDc: numberRuling("abilityDc", 10, 0, 100),
  bestPma: fixedRuling("bestPma"),
  casterLevel: fixedRuling("casterLevel"),
  bonusOpensLevel: flagRuling("bonusOpensLevel", false),
  freeCantrips: fixedRuling("freeCantrips"),
  keptPreparations: flagRuling("keptPreparations", true),
  counterStep: numberRuling("counterStep", 1, 0, 20),
  counterTies: flagRuling("counterTies", false),
};

/** The modifier of the Primary Mental Attribute. */
export function pmaOf(creature: PreparedCreature): Reason & { value: number } {
  const { pma } = creature.read(CASTER_FIELDS);
  const stat = pma ?? MENTAL.reduce((best, one) => (creature.modifier(one) > creature.modifier(best) ? one : best));
  const from: Provenance = pma ? { origin: "book" } : creature.world.from(MAGIC_RULINGS.bestPma);
  return { label: word(stat), value: creature.modifier(stat), ...from, owner: creature.id };
}

export const casterLevelOf = (creature: PreparedCreature): number =>
  creature.read(CASTER_FIELDS).casterLevel ?? creature.source.level;

export const proficiencyOf = (creature: PreparedCreature): Reason & { value: number } => ({
  label: word("spellProficiency"),
  value: creature.read(CASTER_FIELDS).spellProficiency,
  origin: "book",
  owner: creature.id,
});

export function proficiencyOnDice(caster: PreparedCreature, count: number): Reason {
  const { value: each } = proficiencyOf(caster);
  return reason(text("magic.perDie", { each, count }), each * count, { origin: "book", owner: caster.id });
}

export const CASTER_VARIABLES: Record<string, (creature: PreparedCreature) => number> = {
  cl: casterLevelOf,
  pma: (creature) => pmaOf(creature).value,
  proficiency: (creature) => proficiencyOf(creature).value,
};

/** The save DC for a slot level, or for a spell-like ability if `slot` is undefined. */
export function dcOf(caster: PreparedCreature, slot: number | undefined): Sum {
  const { world, source } = caster;
  const ruling = slot === undefined ? MAGIC_RULINGS.abilityDc : MAGIC_RULINGS.spellDc;
  const from = world.from(ruling);
  return sum([
    reason(text("reason.base"), world.ruling(ruling), from),
    slot === undefined
      ? reason(text("magic.halfHitDice"), half(source.level), from)
      : reason(text("magic.slot", { level: slot }), slot, from),
    pmaOf(caster),
    proficiencyOf(caster),
  ]);
}

/**
 * The equipped spells that are valid. An invalid spell shows its error on the sheet, and cannot be cast until it is
 * fixed.
 */
export const spellsOf = (creature: PreparedCreature): Item[] =>
  creature.itemsOf("spell").filter((item) => item.equipped && !creature.world.compiled(item).problems.length);
