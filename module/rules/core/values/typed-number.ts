import { BadInput } from "./errors";
import { text } from "./text";

// Parses every number that people type: in fields, formulas, links, typed attacks and on a token's bar.

const FULL_WIDTH_OFFSET = 0xfee0;

/** Replaces unusual dashes, spaces and full-width characters, as pasted from a PDF, with plain ones. */
export const tidy = (typed: string): string =>
  typed
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[\u200b\u2060]/g, "")
    .replace(/\s+/g, " ")
    .trim();

/** `1,200`, `1 200` or `1'200`. */
const GROUPED = /^[1-9]\d{0,2}([, '’])\d{3}(?:\1\d{3})*(?:\.\d+)?$/;
/** `1.200`, as much of Europe writes it. */
const DOTTED = /^[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?$/;
/** `1.200` could be 1200 or 1.2. The trailing 0 makes a fraction unlikely, but not impossible. */
const AMBIGUOUS = /^[1-9]\d{0,2}\.\d\d0$/;
const PLAIN = /^(?:\d+[.,]?|\d*[.,]\d+)$/;

function unsigned(digits: string, fractions: boolean): number | undefined {
  if (GROUPED.test(digits)) return Number(digits.replace(/[, '’]/g, ""));
  if (fractions && AMBIGUOUS.test(digits)) return undefined;
  if (DOTTED.test(digits) && !(fractions && PLAIN.test(digits)))
    return Number(digits.replaceAll(".", "").replace(",", "."));
  return PLAIN.test(digits) ? Number(digits.replace(",", ".")) : undefined;
}

const signAndDigits = (typed: string): string[] => /^([+-]?) ?(.*)$/.exec(tidy(typed))?.slice(1) ?? [];

/** Parses a number, or returns undefined if the text is invalid or ambiguous. Without `fractions`, `1.200` is 1200. */
export function numberIn(typed: string, fractions: boolean = false): number | undefined {
  const [sign, digits = ""] = signAndDigits(typed);
  const size = unsigned(digits, fractions);
  return size && sign === "-" ? -size : size;
}

/** The error for text that `numberIn` rejected. */
export function notANumber(typed: string, path: string = ""): BadInput {
  const [, digits = ""] = signAndDigits(typed);
  if (!AMBIGUOUS.test(digits))
    return new BadInput(path, text("error.number", { found: JSON.stringify(typed.slice(0, 60)) }));
  return new BadInput(
    path,
    text("error.ambiguous", { found: digits, whole: digits.replace(".", ""), fraction: Number(digits) }),
  );
}

/** A formula gives a whole number, so a formula that is only `1.234` means 1234. */
export const typedFormula = (typed: string): string => (DOTTED.test(tidy(typed)) ? String(numberIn(typed)) : typed);

/** Removes thousands separators from the numbers in a line, so that the commas that remain separate list items. */
export const ungrouped = (line: string): string =>
  line.replace(/(?<![\w.]|\d,)[1-9]\d{0,2}([,.])\d{3}(?:\1\d{3})*(?![\w.]|,\d)/g, (found) => String(numberIn(found)));

/** An edit typed into a field such as a pool's value. */
export interface Count {
  /** `-5` and `+3` are `by`, `12` is `to`, and `=-2` is `set`. */
  how: "by" | "to" | "set";
  value: number;
}

export function readCount(typed: string, path: string = ""): Count {
  const [, equals, rest = ""] = /^(=?) ?(.*)$/.exec(tidy(typed)) ?? [];
  const value = numberIn(rest);
  if (value === undefined) throw notANumber(typed, path);
  if (!Number.isInteger(value)) throw new BadInput(path, text("error.whole", { found: value }));
  return { how: equals ? "set" : /^[+-]/.test(rest) ? "by" : "to", value };
}

/** The value after an edit. `over` is the value when typing began, so that a `to` edit keeps any change made since. */
export const countAfter = ({ how, value }: Count, now: number, over: number = now): number =>
  ({ by: now + value, to: now + value - over, set: value })[how];
