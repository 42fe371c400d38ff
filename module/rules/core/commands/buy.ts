import type { Change } from "../changes/change";
import { defineCommand } from "../rolls/command";
import { rowFor } from "../rolls/outcome";
import type { Resolver } from "../rolls/resolver";
import { Refusal } from "../values/errors";
import { initially, integer, plainText } from "../values/fields";
import { text } from "../values/text";
import type { Item } from "../world/item";
import type { PreparedCreature } from "../world/prepared-creature";
import { countOf, gainedCounter, usedCounter } from "../world/stock";
import { movePurse, rounded } from "./purse";

/** The change that uses up one of an item. Refuses if none is left. */
export function spendStock(resolver: Resolver, creature: PreparedCreature, item: Item): Change {
  const left = countOf(creature.source, item);
  if (!left) resolver.refuse(text("gear.noneLeft", { item: item.name }));
  const label = text("gear.used", { item: item.name });
  return { kind: "counter", to: creature.id, counter: usedCounter(item), by: Math.min(1, left), label };
}

/** Buys more of an item that is already on the creature's sheet, even if its quantity is 0. */
export const buy = defineCommand({
  name: "buy",
  kind: "money",
  fields: { with: plainText(), count: initially(1, integer(1, 10_000)) },
  ask: ["count"],
  immediate: true,
  resolve(resolver, { count, ...command }) {
    const { who, world } = resolver;
    const item = resolver.item(who, command.with);
    resolver.act(who);
    const price = world.game.itemTypes[item.type]?.goods?.(item, world).price;
    if (price === undefined) throw new Refusal(text("gear.notForSale", { item: item.name }));
    const changes: Change[] = [
      ...movePurse(resolver, -rounded(price * count)),
      { kind: "counter", to: who.id, counter: gainedCounter(item), by: count, label: item.name },
    ];
    return { title: text("gear.title.buy", { count, item: item.name }), rows: [rowFor(who.id, { changes })] };
  },
});
