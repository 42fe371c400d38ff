import type { Being } from "../../core/being";
import { reason, type Reason } from "../../core/reasons";
import { text } from "../../core/text";
import { RULINGS } from "./rulings";
import { statReason } from "./scores";

export const UNARMORED = 8;

export function defense(being: Being): Reason[] {
  const { world } = being;
  const agility = world.ruling(RULINGS.unarmoredAgility)
    ? [statReason(being, "agility", world.from(RULINGS.unarmoredAgility))]
    : [];
  return [reason(text("realms.reason.unarmored"), UNARMORED, "site"), ...agility];
}
