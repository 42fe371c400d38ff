import { reorder, type TurnOrder } from "@fourfold/rules";
import { t } from "../../data/localize";
import { worldOf } from "../../data/rules-world";
import { worldGame } from "../../data/settings";
import { write } from "../../data/write";
import { notify } from "../users/notify";
import { writes } from "../writer/queue";
import { combatStateOf, setInitiative } from "./state";

const worldOrder = (): TurnOrder => worldOf(worldGame()).config.order;

async function pauseFights(from: TurnOrder, to: TurnOrder): Promise<void> {
  for (const combat of game.combats) {
    const { fight, fighters } = combatStateOf(combat);
    await write(combat, { turn: null, "flags.fourfold.fight": JSON.stringify(reorder(fight, from, to)) });
    await setInitiative(
      combat,
      fighters.map(({ id }) => ({ id, initiative: null })),
    );
    if (fight.step) notify("info", t("options.paused"));
  }
}

/** Initiative from one turn order is meaningless in another, so changing the order pauses every fight. */
function watchOrder(): void {
  let order = worldOrder();
  Hooks.on("fourfold.gameChanged", () => {
    const [from, to] = [order, worldOrder()];
    order = to;
    if (from !== to && game.users.activeGM?.id === game.user.id) void writes.add(() => pauseFights(from, to));
  });
}

export function registerOrderChange(): void {
  Hooks.once("ready", watchOrder);
}
