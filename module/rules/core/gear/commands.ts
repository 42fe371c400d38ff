import type { Being } from "../being";
import type { Change } from "../changes/change";
import { defineCommand } from "../command";
import { Refusal } from "../errors";
import { initially, integer, plainText } from "../fields";
import type { Item } from "../item";
import { rowFor } from "../outcome";
import type { Part } from "../parts";
import type { Resolver } from "../resolver";
import { text } from "../text";
import { coinsCommand, movePurse, PURSE, purseLine, rounded } from "./purse";
import { countOf, gainedCounter, overdrawn, usedCounter } from "./stock";

export function spendStock(resolver: Resolver, being: Being, item: Item): Change {
  const left = countOf(being.creature, item);
  if (!left) resolver.refuse(text("gear.noneLeft", { item: item.name }));
  const label = text("gear.used", { item: item.name });
  return { kind: "counter", to: being.id, counter: usedCounter(item), by: Math.min(1, left), label };
}

/** Buys more of an item that the creature lists, even if it has none of it. */
export const buy = defineCommand({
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
      movePurse(resolver, -rounded(price * count)),
      { kind: "counter", to: who.id, counter: gainedCounter(item), by: count, label: item.name },
    ];
    return { title: text("gear.title.buy", { count, item: item.name }), rows: [rowFor(who.id, { changes })] };
  },
});

/** A purse of these coins, and buying with it. `coins` gives the worth of each, the one that prices are in first. */
export const trade = (coins: Record<string, number>): Part => ({
  commands: { buy, coins: coinsCommand(coins) },
  counters: [PURSE],
  objection: (before, after) => overdrawn(before.creature, after.creature),
  panels: (being) => [{ place: "main", tab: "gear", lines: [purseLine(being)] }],
});
