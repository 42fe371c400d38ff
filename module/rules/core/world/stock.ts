import type { CreatureSource } from "./creature-source";
import { decimal, initially, integer, optional } from "../values/fields";
import type { ItemType } from "./game";
import { validFields, type Item } from "./item";
import { text, type Text } from "../values/text";

/** What anything that can be bought and carried has. `price` and `pounds` are for one. */
export const GOODS_FIELDS = {
  price: optional(decimal(0, 1_000_000)),
  pounds: initially(0, decimal(0, 100_000)),
  quantity: initially(1, integer(0, 100_000)),
};

export const gainedCounter = ({ id }: Pick<Item, "id">): string => `gained:${id}`;
export const usedCounter = ({ id }: Pick<Item, "id">): string => `used:${id}`;

/** Play moves two counters and leaves the item alone, so that a purchase or a shot can be undone. */
function balanceOf({ counters }: CreatureSource, item: Item): number {
  const { quantity } = item.fields;
  const first = typeof quantity === "number" ? quantity : 1;
  return first + (counters[gainedCounter(item)] ?? 0) - (counters[usedCounter(item)] ?? 0);
}

export const countOf = (source: CreatureSource, item: Item): number => Math.max(0, balanceOf(source, item));

/** Keeps a purchase from being undone once its goods are used up. */
export function overdrawn(before: CreatureSource, after: CreatureSource): Text | undefined {
  const short = after.items.find((item) => balanceOf(after, item) < Math.min(0, balanceOf(before, item)));
  return short && text("gear.overdrawn", { item: short.name });
}

/** What is equipped and not used up. Where only one of a type can be worn, the first counts. */
export function itemsInUse(source: CreatureSource, types: Record<string, { worn?: boolean }>): Item[] {
  const worn = new Set<string>();
  return source.items.filter((item) => {
    if (!item.equipped || !countOf(source, item) || worn.has(item.type)) return false;
    if (types[item.type]?.worn) worn.add(item.type);
    return true;
  });
}

/** For what has the price and the weight that are typed on it. */
export const plainGoods: ItemType["goods"] = (item) => ({
  pounds: 0,
  ...validFields(GOODS_FIELDS, item),
  name: item.name,
});
