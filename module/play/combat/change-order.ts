import { reorder, type TurnOrder } from "@fourfold/rules";
import { replacing } from "../../compat";
import { t } from "../../data/localize";
import { pack } from "../../data/packing";
import { worldOf } from "../../data/rules-world";
import { worldGame } from "../../data/settings";
import { unchecked, write } from "../../data/write";
import { notify } from "../users/notify";
import { writes } from "../writer/queue";
import { isWriter } from "../writer/tab";
import { combatStateOf } from "./state";

const worldOrder = (): TurnOrder => worldOf(worldGame()).config.order;

async function pauseFights(from: TurnOrder, to: TurnOrder): Promise<void> {
  for (const combat of game.combats) {
    const { fight, fighters } = combatStateOf(combat);
    await write(combat, { turn: null, ...replacing("system.fight", pack(reorder(fight, from, to))) });
    const cleared = fighters.map(({ id }) => unchecked({ _id: id, initiative: null }));
    await combat.updateEmbeddedDocuments("Combatant", cleared);
    if (fight.step) notify("info", t("options.paused"));
  }
}

/** Initiative from one turn order is meaningless in another, so changing the order pauses every fight. */
function watchOrder(): void {
  let order = worldOrder();
  Hooks.on("fourfold.gameChanged", () => {
    const [from, to] = [order, worldOrder()];
    order = to;
    if (from !== to && isWriter()) void writes.add(() => pauseFights(from, to));
  });
}

export function registerOrderChange(): void {
  Hooks.once("ready", watchOrder);
}
