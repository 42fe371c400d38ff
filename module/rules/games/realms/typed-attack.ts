import { WEAPON_METHODS } from "../../core/rolls/attack/arms";
import type { TypedAttack } from "../../core/sheets/hooks";
import { TypedLine } from "../../core/sheets/typed-attack";
import { pickFields } from "../../core/values/read";
import type { Text } from "../../core/values/text";
import { WEAPON_FIELDS } from "./items";

const TAGS = ["magic", "silver"];

/** Reads "Bite, 3 dice" or "Claw 2d20 edged, pain 2". */
export function readAttack(typed: string, say: (words: Text) => string): TypedAttack {
  const line = new TypedLine(typed, "realms", say);
  const words = [...(line.rest.match(/d20\b|[+-]?\d+(?:\.\d+)?|\p{L}+/gu) ?? [])];
  const tags: string[] = [];
  for (let found = words.shift(); found !== undefined; found = words.shift()) {
    const among = (ids?: readonly string[]): string | undefined => line.meaning(found, ids);
    const [figure, type, method, tag] = [
      ["weight", "pain"],
      WEAPON_FIELDS.damageType.options,
      WEAPON_METHODS,
      TAGS,
    ].map(among);
    if (figure && /^\d+$/.test(words[0] ?? "")) line.set(figure, Number(words.shift()));
    else if (/^\d+$/.test(found)) line.set("attackDice", Number(found));
    else if (type) line.set("damageType", type);
    else if (method) line.set("method", method);
    else if (tag) tags.push(tag);
    else if (!among(["dice", "die", "d", "d20", "damage"])) throw line.problem("unknown", found);
  }
  if (line.fields.attackDice === undefined) throw line.problem("shape");
  return { name: line.name, type: "weapon", fields: pickFields(WEAPON_FIELDS, { ...line.fields, tags }) };
}
