import { TypedLine } from "../../../core/attack/typed";
import type { TypedAttack } from "../../../core/game";
import { pickFields } from "../../../core/read";
import type { Text } from "../../../core/text";
import { WEAPON_FIELDS, WEAPON_METHODS } from "./arms";

const PIECE = /\d*d\d+(?:\s*[+-]\s*\d+)?|\d+\s*[-–]\s*20\b|[x×]\d+|[+-]?\d+|\p{L}[\p{L}-]*/gu;

/** Reads "Bite, 1d6" or "Halberd, 1d10 edged, two-handed, reach, 19-20, x3". */
export function readAttack(typed: string, say: (words: Text) => string): TypedAttack {
  const line = new TypedLine(typed, "defined", say);
  const tags: string[] = [];
  const choices = {
    damageType: WEAPON_FIELDS.damageType.options,
    method: WEAPON_METHODS,
    natural: WEAPON_FIELDS.natural.options,
  };
  for (const found of line.rest.replaceAll("−", "-").match(PIECE) ?? []) {
    const [key, option] =
      Object.entries(choices)
        .map(([field, ids]) => [field, line.meaning(found, ids)])
        .find(([, id]) => id) ?? [];
    const flag = line.meaning(found, ["twoHanded", "reach", "touch"]);
    const tag = line.meaning(found, ["magic", "silver"]);
    if (/^(\d*d\d|\d+$)/.test(found)) line.set("dice", found);
    else if (/^\d/.test(found)) line.set("threat", parseInt(found));
    else if (/^[x×]\d/.test(found)) line.set("multiplier", Number(found.slice(1)));
    else if (key) line.set(key, option);
    else if (flag) line.fields[flag] = true;
    else if (tag) tags.push(tag);
    else if (!line.meaning(found, ["damage"])) throw line.problem("unknown", found);
  }
  if (line.fields.dice === undefined) throw line.problem("shape");
  return { name: line.name, type: "weapon", fields: pickFields(WEAPON_FIELDS, { ...line.fields, tags }) };
}
