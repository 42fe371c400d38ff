import { compare, reorder, text, type TurnOrder } from "@fourfold/rules";
import { storedFight } from "../../data/fight-model";
import { t } from "../../data/localize";
import { worldOf } from "../../data/rules-world";
import { worldGame } from "../../data/settings";
import { notify, tryAndNotify } from "../users/notify";
import { isWriter } from "../writer/tab";
import { writeEntry, type JobResult, type Work } from "../writer/write-entry";
import { encounterOf, initiativeEdit } from "./state";

const worldOrder = (): TurnOrder => worldOf(worldGame()).config.order;

/** It counts as a change from outside, because an undo could not bring the old order's setting back. */
function pauseFights(from: TurnOrder, to: TurnOrder, { draft }: Work): JobResult {
  const anyRunning = game.combats.some((combat) => storedFight(combat).step > 0);
  for (const combat of game.combats) {
    const { fight, fighters } = encounterOf(combat);
    const reordered = compare(combat.uuid, storedFight(combat), reorder(fight, from, to), ["system", "fight"]);
    const cleared = fighters.map(({ id }) => initiativeEdit(combat, id, null));
    draft.edit([...reordered, ...cleared], { strict: true, outside: true });
  }
  return {
    heading: { kind: "turn", title: text("history.orderChanged") },
    after: anyRunning ? () => notify("info", t("options.paused")) : undefined,
  };
}

/** Initiative from one turn order is meaningless in another, so changing the order pauses every fight. */
function watchOrder(): void {
  let order = worldOrder();
  Hooks.on("fourfold.gameChanged", () => {
    const [from, to] = [order, worldOrder()];
    order = to;
    if (from !== to && isWriter()) void tryAndNotify(() => writeEntry((work) => pauseFights(from, to, work)));
  });
}

export function registerOrderChange(): void {
  Hooks.once("ready", watchOrder);
}
