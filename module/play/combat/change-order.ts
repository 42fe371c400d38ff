import type { TurnOrder } from "@fourfold/rules";
import { worldGame } from "../../data/settings";
import { worldOf } from "../../data/rules-world";
import { writes } from "../writer/queue";

const worldOrder = (): TurnOrder => worldOf(worldGame()).config.order;

/** One order's rolls and places mean nothing in another. */
export function watchOrder(): void {
  let order = worldOrder();
  Hooks.on("fourfold.gameChanged", () => {
    const [from, to] = [order, worldOrder()];
    order = to;
    if (from !== to && game.users.activeGM?.id === game.user.id)
      void writes.add(async () => (await import("./pause-fights")).pauseFights(from, to));
  });
}
