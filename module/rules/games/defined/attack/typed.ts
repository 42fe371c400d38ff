import { weaponReader } from "../../../core/sheets/typed-weapon";
import { WEAPON_FIELDS } from "./arms";

/** Reads "Bite, 1d6" or "Halberd, 1d10 edged, two-handed, reach, 19-20, x3". */
export const readAttack = weaponReader("defined", {
  fields: WEAPON_FIELDS,
  choices: ["damageType", "method", "natural"],
  flags: ["twoHanded", "reach", "touch"],
  figures: {
    pattern: /\d+\s*-\s*20\b|[x×]\d+/u,
    read(found) {
      if (/^\d/.test(found)) return ["threat", parseInt(found)];
      return /^[x×]\d/.test(found) ? ["multiplier", Number(found.slice(1))] : undefined;
    },
  },
});
