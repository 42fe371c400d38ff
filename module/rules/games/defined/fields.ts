import { BONUS_KINDS } from "../../core/values/bonus-kinds";
import { initially, integer, objectOf, type Field } from "../../core/values/fields";

export const SAVES = ["ego", "fortitude", "reflex", "will"] as const;
export type Save = (typeof SAVES)[number];

const bonus = initially(0, integer(-1000, 1000));
const bonuses = (keys: readonly string[]): Field<Record<string, number>> =>
  objectOf(Object.fromEntries(keys.map((key) => [key, bonus])));

/**
 * The rulebook has no progression table, so these are typed on the sheet. Other subsystems declare their own fields.
 */
export const CREATURE_FIELDS = {
  baseAttack: bonus,
  baseSaves: bonuses(SAVES),
  armorClass: bonuses(BONUS_KINDS),
};
