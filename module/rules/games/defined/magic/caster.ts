import type { Being } from "../../../core/being";
import type { Item } from "../../../core/item";
import { half, reason, sum, type Provenance, type Reason, type Sum } from "../../../core/reasons";
import { fixedRuling, flagRuling, numberRuling } from "../../../core/rulings";
import { text, word } from "../../../core/text";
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
export function pmaOf(being: Being): Reason & { value: number } {
  const { pma } = being.read(CASTER_FIELDS);
  const stat = pma ?? MENTAL.reduce((best, one) => (being.modifier(one) > being.modifier(best) ? one : best));
  const from: Provenance = pma ? { origin: "book" } : being.world.from(MAGIC_RULINGS.bestPma);
  return { label: word(stat), value: being.modifier(stat), ...from, owner: being.id };
}

export const casterLevelOf = (being: Being): number => being.read(CASTER_FIELDS).casterLevel ?? being.creature.level;

export const proficiencyOf = (being: Being): Reason & { value: number } => ({
  label: word("spellProficiency"),
  value: being.read(CASTER_FIELDS).spellProficiency,
  origin: "book",
  owner: being.id,
});

export function proficiencyOnDice(caster: Being, count: number): Reason {
  const { value: each } = proficiencyOf(caster);
  return reason(text("magic.perDie", { each, count }), each * count, { origin: "book", owner: caster.id });
}

export const CASTER_VARIABLES: Record<string, (being: Being) => number> = {
  cl: casterLevelOf,
  pma: (being) => pmaOf(being).value,
  proficiency: (being) => proficiencyOf(being).value,
};

/** With no slot level, it is an ability's. */
export function dcOf(caster: Being, slot: number | undefined): Sum {
  const { world, creature } = caster;
  const ruling = slot === undefined ? MAGIC_RULINGS.abilityDc : MAGIC_RULINGS.spellDc;
  const from = world.from(ruling);
  return sum([
    reason(text("reason.base"), world.ruling(ruling), from),
    slot === undefined
      ? reason(text("magic.halfHitDice"), half(creature.level), from)
      : reason(text("magic.slot", { level: slot }), slot, from),
    pmaOf(caster),
    proficiencyOf(caster),
  ]);
}

/** A spell with a bad field is named on the sheet, and offers nothing until it is mended. */
export const spellsOf = (being: Being): Item[] =>
  being.itemsOf("spell").filter((item) => item.equipped && !being.world.compiled(item).problems.length);
