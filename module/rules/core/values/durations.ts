import { choice, initially, integer, objectOf, type Values } from "./fields";
import { text, word, type Text } from "./text";

export const SECONDS = { rounds: 10, minutes: 60, hours: 3600, days: 86_400 } as const;
export const UNITS = ["rounds", "minutes", "hours", "days"] as const;

const DURATION_FIELDS = { amount: integer(0, 100_000), unit: initially("rounds", choice(UNITS)) };
export const duration = objectOf(DURATION_FIELDS);
export type Duration = Values<typeof DURATION_FIELDS>;

/**
 * When a condition ends: at the start or end of the next turn of the creature that has it (`bearer`) or that caused it.
 */
export const UNTILS = ["bearer-start", "bearer-end", "cause-start", "cause-end"] as const;
export type Until = (typeof UNTILS)[number];

export const secondsOf = ({ amount, unit }: Duration): number => amount * SECONDS[unit];

/** Describes a duration in the largest unit that divides it evenly, or else in rounds. */
export function describeSeconds(seconds: number): Text {
  const unit = UNITS.findLast((one) => seconds > 0 && seconds % SECONDS[one] === 0) ?? "rounds";
  const amount = Math.ceil(seconds / SECONDS[unit]);
  return text("duration", { amount, unit: word(amount === 1 ? unit.slice(0, -1) : unit) });
}
