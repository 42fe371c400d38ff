import { WEAPON_FIELDS as PLAIN_FIELDS } from "../../core/attack/arms";
import { flag } from "../../core/fields";

export { armsOf, METHODS, type Arms } from "../../core/attack/arms";

export const WEAPON_FIELDS = { ...PLAIN_FIELDS, finesseDamage: flag() };
