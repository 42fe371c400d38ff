import type { PreparedCreature } from "../world/prepared-creature";
import type { Item } from "../world/item";
import type { Action } from "../rolls/panel";
import { text } from "../values/text";

/** The feet of ceiling that one check carries it over. Nothing, if it cannot cling to one. */
export function stretchOf(creature: PreparedCreature): number | undefined {
  const stretches = creature.rules("ceiling").map((one) => one.amount(one.rule.feet));
  return stretches.length ? Math.max(1, ...stretches) : undefined;
}

export const ceilingActions = (creature: PreparedCreature, item: Item): Action[] =>
  creature.rules("ceiling").some((one) => one.item === item)
    ? [{ label: text("ceiling.cross"), command: { do: "crossCeiling", who: creature.id } }]
    : [];
