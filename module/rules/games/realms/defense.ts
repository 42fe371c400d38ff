import type { PreparedCreature } from "../../core/world/prepared-creature";
import { validFields } from "../../core/world/item";
import { half, reason, type Reason } from "../../core/values/reasons";
import { text, word } from "../../core/values/text";
import { ARMOR_FIELDS } from "./gear/fields";
import { armorOf } from "./gear/load";
import { RULINGS } from "./rulings";
import { statReason } from "./scores";

export const UNARMORED = 8;

function unarmored(creature: PreparedCreature): Reason[] {
  const { world } = creature;
  const agility = world.ruling(RULINGS.unarmoredAgility)
    ? [statReason(creature, "agility", world.from(RULINGS.unarmoredAgility))]
    : [];
  return [reason(text("realms.reason.unarmored"), UNARMORED, "site"), ...agility];
}

export function defense(creature: PreparedCreature): Reason[] {
  const armor = armorOf(creature);
  const figures = validFields(ARMOR_FIELDS, armor);
  if (!armor || !figures) return unarmored(creature);
  const { base, stat, share } = figures;
  const from = { origin: armor.origin, item: armor.slug };
  const halved = reason(text("realms.reason.half", { stat: word(stat) }), half(creature.modifier(stat)), from);
  return [
    reason(armor.name, base, from),
    ...{ all: [statReason(creature, stat, from)], half: [halved], none: [] }[share],
  ];
}
