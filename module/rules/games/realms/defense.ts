import type { Being } from "../../core/being";
import { soundFields } from "../../core/item";
import { half, reason, type Reason } from "../../core/reasons";
import { text, word } from "../../core/text";
import { ARMOR_FIELDS } from "./gear/fields";
import { armorOf } from "./gear/load";
import { RULINGS } from "./rulings";
import { statReason } from "./scores";

export const UNARMORED = 8;

function unarmored(being: Being): Reason[] {
  const { world } = being;
  const agility = world.ruling(RULINGS.unarmoredAgility)
    ? [statReason(being, "agility", world.from(RULINGS.unarmoredAgility))]
    : [];
  return [reason(text("realms.reason.unarmored"), UNARMORED, "site"), ...agility];
}

export function defense(being: Being): Reason[] {
  const armor = armorOf(being);
  const figures = soundFields(ARMOR_FIELDS, armor);
  if (!armor || !figures) return unarmored(being);
  const { base, stat, share } = figures;
  const from = { origin: armor.origin, item: armor.slug };
  const halved = reason(text("realms.reason.half", { stat: word(stat) }), half(being.modifier(stat)), from);
  return [reason(armor.name, base, from), ...{ all: [statReason(being, stat, from)], half: [halved], none: [] }[share]];
}
