import { attackAction, weaponActions } from "../../core/attack/preview";
import { TypedLine } from "../../core/attack/typed";
import { PHYSICAL_TYPES } from "../../core/damage-types";
import { initially, integer, tagList } from "../../core/fields";
import type { Game } from "../../core/game";
import { buy } from "../../core/gear/commands";
import { coinsCommand, PURSE, purseLine } from "../../core/gear/purse";
import { GOODS_FIELDS, overdrawn, plainGoods as goods } from "../../core/gear/stock";
import { carrier } from "../../core/item";
import type { Part } from "../../core/parts";
import { pickFields } from "../../core/read";
import { reason } from "../../core/reasons";
import { text, word } from "../../core/text";
import { METHODS, WEAPON_FIELDS } from "./arms";
import { RULINGS } from "./rulings";

/** For a hide or a harness that is not worth an item. */
const FIELDS = { armor: initially(0, integer(-100, 100)), reduction: initially(0, integer(0, 1000)) };
const worn = { fields: { tags: tagList(), ...GOODS_FIELDS }, worn: true, goods };

/** Reads "Bite, 1d6" or "Sting, 2d4+1 piercing, finesse". */
const readAttack: Game["readAttack"] = (typed, say) => {
  const line = new TypedLine(typed, "vorrengarde", say);
  const tags: string[] = [];
  for (const found of line.rest.replaceAll("−", "-").match(/\d*d\d+(?:\s*[+-]\s*\d+)?|[+-]?\d+|\p{L}[\p{L}-]*/gu) ??
    []) {
    const [type, method, flag, tag] = [
      WEAPON_FIELDS.damageType.options,
      METHODS,
      ["finesse", "twoHanded"],
      ["magic", "silver"],
    ].map((ids) => line.meaning(found, ids));
    if (/^(\d*d\d|\d+$)/.test(found)) line.set("dice", found);
    else if (type) line.set("damageType", type);
    else if (method) line.set("method", method);
    else if (flag) line.fields[flag] = true;
    else if (tag) tags.push(tag);
    else if (!line.meaning(found, ["damage"])) throw line.problem("unknown", found);
  }
  if (line.fields.dice === undefined) throw line.problem("shape");
  return { name: line.name, type: "weapon", fields: pickFields(WEAPON_FIELDS, { ...line.fields, tags }) };
};

export const gear: Part = {
  creatureFields: FIELDS,
  counters: [PURSE],
  commands: { buy, coins: coinsCommand({ goldPiece: 1, silverPiece: 0.1 }) },
  itemTypes: {
    weapon: { fields: WEAPON_FIELDS, wielded: true, goods, actions: weaponActions },
    armor: worn,
    shield: worn,
    goods: { fields: worn.fields, goods },
    skill: { fields: {} },
  },
  readAttack,
  objection: (before, after) => overdrawn(before.creature, after.creature),
  defense: (being) => [
    reason(text("reason.base"), being.world.ruling(RULINGS.baseDefense), being.world.from(RULINGS.baseDefense)),
    reason(word("armor"), being.read(FIELDS).armor, "table"),
  ],
  innateItems: ({ fields: { reduction: value } }) =>
    typeof value === "number" && value > 0
      ? [carrier("reduction", word("armor"), "ruling", [{ kind: "reduction", value, types: [...PHYSICAL_TYPES] }])]
      : [],
  panels: (being) => [
    { place: "attacks", leads: true, lines: [{ label: "", actions: [attackAction(being, word("unarmed"), {})] }] },
    { place: "main", tab: "gear", lines: [purseLine(being)] },
  ],
};
