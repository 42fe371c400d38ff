import type { Creature } from "../creature";
import { decimal, initially, integer, optional } from "../fields";
import type { Item } from "../item";

/** What anything that can be bought and carried has. `price` and `pounds` are for one. */
export const GOODS_FIELDS = {
  price: optional(decimal(0, 1_000_000)),
  pounds: initially(0, decimal(0, 100_000)),
  quantity: initially(1, integer(0, 100_000)),
};

export const gainedCounter = ({ id }: Pick<Item, "id">): string => `gained:${id}`;
export const usedCounter = ({ id }: Pick<Item, "id">): string => `used:${id}`;

/** Play moves two counters and leaves the item alone, so that a purchase or a shot can be undone. */
export function countOf({ counters }: Creature, item: Item): number {
  const { quantity } = item.fields;
  const first = typeof quantity === "number" ? quantity : 1;
  return Math.max(0, first + (counters[gainedCounter(item)] ?? 0) - (counters[usedCounter(item)] ?? 0));
}

/** What is equipped and not used up. Where only one of a type can be worn, the first counts. */
export function itemsInUse(creature: Creature, types: Record<string, { worn?: boolean }>): Item[] {
  const ready = creature.items.filter((item) => item.equipped && countOf(creature, item));
  return ready.filter((item) => !types[item.type]?.worn || ready.find(({ type }) => type === item.type) === item);
}
