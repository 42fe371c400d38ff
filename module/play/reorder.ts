import { reorder, type TurnOrder } from "@fourfold/rules";
import { worldGame } from "../data/settings";
import { t } from "../data/speech";
import { worldOf } from "../data/tables";
import { write } from "../data/write";
import { setInitiative, standingIn } from "./fights";
import { writes } from "./queue";
import { notify } from "./tell";

const worldOrder = (): TurnOrder => worldOf(worldGame()).table.order;

async function pauseFights(from: TurnOrder, to: TurnOrder): Promise<void> {
  for (const combat of game.combats) {
    const { fight, fighters } = standingIn(combat);
    await write(combat, { turn: null, "flags.fourfold.fight": JSON.stringify(reorder(fight, from, to)) });
    await setInitiative(
      combat,
      fighters.map(({ id }) => ({ id, initiative: null })),
    );
    if (fight.step) notify("info", t("options.paused"));
  }
}

/** One order's rolls and places mean nothing in another. */
export function watchOrder(): void {
  let order = worldOrder();
  Hooks.on("fourfold.gameChanged", () => {
    const [from, to] = [order, worldOrder()];
    order = to;
    if (from !== to && game.users.activeGM?.id === game.user.id) void writes.add(() => pauseFights(from, to));
  });
}
