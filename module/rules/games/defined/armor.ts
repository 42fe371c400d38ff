import type { Subsystem } from "../../core/subsystems/define-game";
import { PHYSICAL_TYPES } from "../../core/values/damage-types";
import { attempt, UserError } from "../../core/values/errors";
import { initially, integer, listOf, type Field } from "../../core/values/fields";
import { pickFields } from "../../core/values/read";
import { text, type Text } from "../../core/values/text";
import type { CreatureSource } from "../../core/world/creature-source";
import type { ItemType } from "../../core/world/game";
import { slugOf, syntheticItem, validFields, type Item } from "../../core/world/item";
import { plainGoods as goods, GOODS_FIELDS, itemsInUse } from "../../core/world/stock";

/** Damage reduction as the rulebook writes it: "15/silver" or "5/-". */
const reduction: Field<string> = {
  type: "text",
  pattern: /^\d{1,6} ?\/ ?([-–—]|\p{L}[\p{L} -]*)$/u,
  example: "15/silver",
};
const FIELDS = { reductions: listOf(reduction, 20) };
const ARMOR_FIELDS = { bonus: initially(1, integer(0, 100)), ...GOODS_FIELDS };

/** An invalid entry, as a macro might store, shows its error on the sheet and does not break the creature. */
function reductionsOf({ fields }: CreatureSource): { valid: string[]; shown: Text } {
  const all = attempt(() => pickFields(FIELDS, fields).reductions);
  return all instanceof UserError ? { valid: [], shown: all.text } : { valid: all, shown: all.join(", ") };
}

function reductionItem(written: string): Item {
  const [value = "", bypass = ""] = written.split("/");
  const unless = slugOf(bypass) ? [slugOf(bypass)] : [];
  const rule = { kind: "reduction", value, types: [...PHYSICAL_TYPES], stacks: false, unless };
  return syntheticItem(`reduction-${slugOf(written)}`, written, "book", [rule]);
}

/** The Defense rule of worn armor or a shield. The item's type is also the kind of its bonus. */
function armorBonusItem(item: Item): Item {
  const value = validFields(ARMOR_FIELDS, item)?.bonus ?? 0;
  return syntheticItem(item.slug, item.name, item.origin, [{ kind: "defense", bonus: item.type, value }]);
}

const worn: ItemType = { fields: ARMOR_FIELDS, worn: true, goods };

export const armor: Subsystem = {
  creatureFields: FIELDS,
  itemTypes: { armor: worn, shield: worn },
  innateItems: (source, { game }) => [
    ...reductionsOf(source).valid.map(reductionItem),
    ...itemsInUse(source, game.itemTypes)
      .filter(({ type }) => game.itemTypes[type] === worn)
      .map(armorBonusItem),
  ],
  panels(creature) {
    const { shown } = reductionsOf(creature.source);
    return shown ? [{ place: "vitals", lines: [{ label: text("defined.field.reductions"), value: shown }] }] : [];
  },
};
