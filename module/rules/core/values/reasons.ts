import { text, type Text } from "./text";

export const ORIGINS = ["book", "site", "ruling", "homebrew"] as const;
/**
 * Where a number comes from. `table` means typed or rolled by the people playing, `effect` an Active Effect, and `gm`
 * an override.
 */
export type Origin = (typeof ORIGINS)[number] | "table" | "effect" | "gm";

/** Where a reason comes from, and who may see it. */
export interface Provenance {
  origin: Origin;
  /** The id of the Ruling that gave the value, and whether this world has changed that Ruling. */
  ruling?: string;
  changed?: boolean;
  /** The slug of the item that gave the value. */
  item?: string;
  /** The creature that the reason is about. Only viewers who may know that creature see the reason. */
  owner?: string;
  /** The value is secret too, so it is left out of the totals that other viewers see. */
  veiled?: boolean;
}

/** One line in the breakdown of a number. A reason with no value is a remark, and adds nothing. */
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

/** Make every Sum with this, so that the total always matches the reasons. Zeros are dropped, except in first place. */
export const sum = (reasons: Reason[]): Sum => ({
  total: totalOf(reasons),
  reasons: reasons.filter(({ value }, index) => index === 0 || value !== 0),
});

/** Appends a reason that brings the total to `change(total)`. Appends nothing if the total would stay the same. */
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

/** Appends a reason that raises the total to `min`, if it is lower. */
export const atLeast = (reasons: Reason[], min: number, from: Origin | Provenance): Reason[] =>
  adjust(reasons, (total) => Math.max(min, total), text("reason.atLeast", { min }), from);

export const highestFirst = (a: Reason, b: Reason): number => (b.value ?? 0) - (a.value ?? 0);

/** A target number that the user typed for one roll. */
export const givenTarget = (target: number): Reason => reason(text("reason.given"), target, "table");

export const half = (value: number): number => Math.floor(value / 2);

/** A number on a card, with the reasons that add up to it. */
export interface Figure extends Sum {
  id: string;
  label: Text;
  /** The creature that the figure is about. Only viewers who may know that creature see the figure. */
  owner?: string;
  /** Anyone may see the total, even when the reasons are secret. */
  open?: boolean;
  /** Shown on the card even while the breakdown is collapsed. */
  lead?: boolean;
  signed?: boolean;
}

export const figure = (id: string, sum: Sum, more: Partial<Figure> = {}): Figure => ({
  id,
  label: text(`figure.${id}`),
  ...sum,
  ...more,
});
