import { text, type Text } from "./text";

export const ORIGINS = ["book", "site", "ruling", "homebrew"] as const;
/** `table` is what was typed or rolled, `effect` an Active Effect, and `gm` an override. */
export type Origin = (typeof ORIGINS)[number] | "table" | "effect" | "gm";

export interface Provenance {
  origin: Origin;
  /** The Ruling behind it, and whether this world has changed that. */
  ruling?: string;
  changed?: boolean;
  /** The slug of the item behind it. */
  item?: string;
  /** The creature whose secret it is. */
  owner?: string;
  /** Even its size is secret, so it is left out of the totals that others see. */
  veiled?: boolean;
}

/** One line of an explanation. One with no value is a remark, and adds nothing. */
export interface Reason extends Provenance {
  label: Text;
  value?: number;
}

export interface Sum {
  total: number;
  reasons: Reason[];
}

export const reason = (label: Text, value: number | undefined, from: Origin | Provenance): Reason => ({
  label,
  ...(value !== undefined && { value: value || 0 }),
  ...(typeof from === "string" ? { origin: from } : from),
});

export const remark = (label: Text, from: Origin | Provenance): Reason => reason(label, undefined, from);

export const totalOf = (reasons: Reason[]): number => reasons.reduce((total, { value = 0 }) => total + value, 0);

/** The only way to make a Sum, so that reasons always add up. Of the zeros, only a leading one is kept. */
export const sum = (reasons: Reason[]): Sum => ({
  total: totalOf(reasons),
  reasons: reasons.filter(({ value }, index) => index === 0 || value !== 0),
});

/** Appends the step that takes the reasons so far to `change(total)`, if that moves them. */
export function adjust(
  reasons: Reason[],
  change: (total: number) => number,
  label: Text,
  from: Origin | Provenance,
): Reason[] {
  const total = totalOf(reasons);
  const step = change(total) - total;
  return step ? [...reasons, reason(label, step, from)] : reasons;
}

export const atLeast = (reasons: Reason[], min: number, from: Origin | Provenance): Reason[] =>
  adjust(reasons, (total) => Math.max(min, total), text("reason.atLeast", { min }), from);

export const highestFirst = (a: Reason, b: Reason): number => (b.value ?? 0) - (a.value ?? 0);

/** A number to meet that was typed for one roll. */
export const givenTarget = (target: number): Reason => reason(text("reason.given"), target, "table");

export const half = (value: number): number => Math.floor(value / 2);

/** A number on a card, with the reasons that add up to it. */
export interface Figure extends Sum {
  id: string;
  label: Text;
  /** The creature whose secret it is. */
  owner?: string;
  /** Anyone may see the total, even where the reasons are secret. */
  open?: boolean;
  /** Shown without unfolding the reasons. */
  lead?: boolean;
  signed?: boolean;
}

export const figure = (id: string, sum: Sum, more: Partial<Figure> = {}): Figure => ({
  id,
  label: text(`figure.${id}`),
  ...sum,
  ...more,
});
