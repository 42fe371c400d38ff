import { buy } from "../commands/buy";
import { coinsCommand, PURSE, purseLine } from "../commands/purse";
import { overdrawn } from "../world/stock";
import type { Subsystem } from "./define-game";

/** A purse of these coins, and buying with it. `coins` gives the worth of each, the one that prices are in first. */
export const trade = (coins: Record<string, number>): Subsystem => ({
  commands: [buy, coinsCommand(coins)],
  counters: [PURSE],
  forbidsChange: (before, after) => overdrawn(before.source, after.source),
  panels: (creature) => [{ place: "main", tab: "gear", lines: [purseLine(creature)] }],
});
