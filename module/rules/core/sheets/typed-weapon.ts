import { WEAPON_FIELDS } from "../rolls/attack/arms";
import type { Fields } from "../values/fields";
import { pickFields } from "../values/read";
import type { SheetHooks } from "./hooks";
import { TypedLine } from "./typed-attack";

/** The words that a typed attack may use for a game's weapon fields. */
export interface WeaponWords {
  fields: Fields;
  /** A field in `choices` is set by typing one of its options. A field in `flags` is set by typing its name. */
  choices: string[];
  flags: string[];
  /**
   * The game's own notations, such as "x3": a pattern that finds them, and a function that gives the field and value.
   */
  figures?: { pattern: RegExp; read(found: string): [key: string, value: number] | undefined };
}

const PLAIN: WeaponWords = {
  fields: WEAPON_FIELDS,
  choices: ["damageType", "method"],
  flags: ["finesse", "twoHanded"],
};
const DICE = /\d*d\d+(?:\s*[+-]\s*\d+(?:\.\d+)?)?/u;
const WORD = /[+-]?\d+|\p{L}[\p{L}-]*/u;

/** Reads "Bite, 1d6" or "Sting, 2d4+1 piercing, finesse". */
export const weaponReader =
  (game: string, { fields, choices, flags, figures }: WeaponWords = PLAIN): SheetHooks["readAttack"] =>
  (typed, say) => {
    const line = new TypedLine(typed, game, say);
    const pieces = new RegExp([DICE, figures?.pattern, WORD].flatMap((one) => one?.source ?? []).join("|"), "gu");
    const tags: string[] = [];
    for (const found of line.rest.match(pieces) ?? []) {
      const optionOf = (key: string): string | undefined => line.meaning(found, fields[key]?.options);
      const [key, figure] = [choices.find(optionOf), figures?.read(found)];
      const [flag, tag] = [flags, ["magic", "silver"]].map((ids) => line.meaning(found, ids));
      if (/^(\d*d\d|\d+$)/.test(found)) line.set("dice", found);
      else if (figure) line.set(...figure);
      else if (key) line.set(key, optionOf(key));
      else if (flag) line.fields[flag] = true;
      else if (tag) tags.push(tag);
      else if (!line.meaning(found, ["damage"])) throw line.problem("unknown", found);
    }
    if (line.fields.dice === undefined) throw line.problem("shape");
    return { name: line.name, type: "weapon", fields: pickFields(fields, { ...line.fields, tags }) };
  };
