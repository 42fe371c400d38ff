import type { Game } from "../game";
import { pickFields } from "../read";
import { METHODS, WEAPON_FIELDS } from "./arms";
import { TypedLine } from "./typed";

/** Reads "Bite, 1d6" or "Sting, 2d4+1 piercing, finesse". */
export const weaponReader =
  (game: string): Game["readAttack"] =>
  (typed, say) => {
    const line = new TypedLine(typed, game, say);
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
