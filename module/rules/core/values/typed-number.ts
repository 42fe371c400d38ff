import { BadInput } from "./errors";
import { text } from "./text";

// The one reader of the numbers that people type: in fields, formulas, links, typed attacks and on a token's bar.

const FULL_WIDTH_OFFSET = 0xfee0;

/** Puts plain characters in place of the dashes, spaces and full-width digits that come from a PDF or a keyboard. */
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
/** Three decimals that end in a 0 are unlikely to be a fraction, but may be. */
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

/** Nothing for text that is not one clear number. Where no fraction is taken, `1.200` can only be 1200. */
export function numberIn(typed: string, fractions: boolean = false): number | undefined {
  const [sign, digits = ""] = signAndDigits(typed);
  const size = unsigned(digits, fractions);
  return size && sign === "-" ? -size : size;
}

/** Why `numberIn` did not take it. */
export function notANumber(typed: string, path: string = ""): BadInput {
  const [, digits = ""] = signAndDigits(typed);
  if (!AMBIGUOUS.test(digits))
    return new BadInput(path, text("error.number", { found: JSON.stringify(typed.slice(0, 60)) }));
  return new BadInput(
    path,
    text("error.ambiguous", { found: digits, whole: digits.replace(".", ""), fraction: Number(digits) }),
  );
}

/** A formula comes to a whole number, so one that is only `1.234` means 1234. */
export const typedFormula = (typed: string): string => (DOTTED.test(tidy(typed)) ? String(numberIn(typed)) : typed);

/** Takes the commas and dots out of each whole number of thousands in a line, whose other commas part a list. */
export const ungrouped = (line: string): string =>
  line.replace(/(?<![\w.]|\d,)[1-9]\d{0,2}([,.])\d{3}(?:\1\d{3})*(?![\w.]|,\d)/g, (found) => String(numberIn(found)));

/** What is typed in a field that counts something. */
export interface Count {
  /** `-5` and `+3` change it by so much, `12` brings it to that, and `=-2` sets it. */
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

/** Where a count ends up. `over` is where it stood when the typing began, so that a change since then counts too. */
export const countAfter = ({ how, value }: Count, now: number, over: number = now): number =>
  ({ by: now + value, to: now + value - over, set: value })[how];
