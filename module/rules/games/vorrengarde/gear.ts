import { baseDefense } from "../../core/attack/aim";
import { WEAPON_FIELDS } from "../../core/attack/arms";
import { attackAction, weaponActions } from "../../core/attack/preview";
import { weaponReader } from "../../core/attack/typed-weapon";
import { PHYSICAL_TYPES } from "../../core/damage/types";
import { flag, initially, integer, tagList } from "../../core/fields";
import { GOODS_FIELDS, plainGoods as goods } from "../../core/gear/stock";
import { carrier } from "../../core/item";
import type { Part } from "../../core/parts";
import { reason } from "../../core/reasons";
import { word } from "../../core/text";

/** For a hide or a harness that is not worth an item. */
const FIELDS = { armor: initially(0, integer(-100, 100)), reduction: initially(0, integer(0, 1000)) };
const worn = { fields: { tags: tagList(), ...GOODS_FIELDS }, worn: true, goods };

export const gear: Part = {
  creatureFields: FIELDS,
  itemTypes: {
    weapon: { fields: { ...WEAPON_FIELDS, finesseDamage: flag() }, wielded: true, goods, actions: weaponActions },
    armor: worn,
    shield: worn,
    goods: { fields: worn.fields, goods },
    skill: { fields: {} },
  },
  readAttack: weaponReader("vorrengarde"),
  defense: (being) => [baseDefense(being), reason(word("armor"), being.read(FIELDS).armor, "table")],
  innateItems: ({ fields: { reduction: value } }) =>
    typeof value === "number" && value > 0
      ? [carrier("reduction", word("armor"), "ruling", [{ kind: "reduction", value, types: [...PHYSICAL_TYPES] }])]
      : [],
  panels: (being) => [
    { place: "attacks", leads: true, lines: [{ label: "", actions: [attackAction(being, word("unarmed"), {})] }] },
  ],
};
