import type { Being } from "../being";
import type { Item } from "../item";
import type { Action } from "../panel";
import { text } from "../text";

/** The feet of ceiling that one check carries it over. Nothing, if it cannot cling to one. */
export function stretchOf(being: Being): number | undefined {
  const stretches = being.rules("ceiling").map((one) => one.amount(one.rule.feet));
  return stretches.length ? Math.max(1, ...stretches) : undefined;
}

export const ceilingActions = (being: Being, item: Item): Action[] =>
  being.rules("ceiling").some((one) => one.item === item)
    ? [{ label: text("ceiling.cross"), command: { do: "crossCeiling", who: being.id } }]
    : [];
