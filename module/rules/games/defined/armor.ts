import type { Creature } from "../../core/creature";
import { PHYSICAL_TYPES } from "../../core/damage/types";
import { attempt, Complaint } from "../../core/errors";
import { initially, integer, listOf, type Field } from "../../core/fields";
import type { ItemType } from "../../core/game";
import { GOODS_FIELDS, itemsInUse, plainGoods as goods } from "../../core/gear/stock";
import { carrier, slugOf, soundFields, type Item } from "../../core/item";
import type { Part } from "../../core/parts";
import { pickFields } from "../../core/read";
import { text, type Text } from "../../core/text";

/** As the Book writes it: "15/silver" or "5/-". */
const reduction: Field<string> = {
  type: "text",
  pattern: /^\d{1,6} ?\/ ?([-–—]|\p{L}[\p{L} -]*)$/u,
  example: "15/silver",
};
const FIELDS = { reductions: listOf(reduction, 20) };
const ARMOR_FIELDS = { bonus: initially(1, integer(0, 100)), ...GOODS_FIELDS };

/** A bad one, as a macro might store, is named on the sheet and does not stop the creature from working. */
function reductionsOf({ fields }: Creature): { sound: string[]; shown: Text } {
  const all = attempt(() => pickFields(FIELDS, fields).reductions);
  return all instanceof Complaint ? { sound: [], shown: all.text } : { sound: all, shown: all.join(", ") };
}

function reducing(written: string): Item {
  const [value = "", bypass = ""] = written.split("/");
  const unless = slugOf(bypass) ? [slugOf(bypass)] : [];
  const rule = { kind: "reduction", value, types: [...PHYSICAL_TYPES], stacks: false, unless };
  return carrier(`reduction-${slugOf(written)}`, written, "book", [rule]);
}

/** The item's type names the kind of its bonus. */
function wearing(item: Item): Item {
  const value = soundFields(ARMOR_FIELDS, item)?.bonus ?? 0;
  return carrier(item.slug, item.name, item.origin, [{ kind: "defense", bonus: item.type, value }]);
}

const worn: ItemType = { fields: ARMOR_FIELDS, worn: true, goods };

export const armor: Part = {
  creatureFields: FIELDS,
  itemTypes: { armor: worn, shield: worn },
  innateItems: (creature, { game }) => [
    ...reductionsOf(creature).sound.map(reducing),
    ...itemsInUse(creature, game.itemTypes)
      .filter(({ type }) => game.itemTypes[type] === worn)
      .map(wearing),
  ],
  panels(being) {
    const { shown } = reductionsOf(being.creature);
    return shown ? [{ place: "vitals", lines: [{ label: text("defined.field.reductions"), value: shown }] }] : [];
  },
};
