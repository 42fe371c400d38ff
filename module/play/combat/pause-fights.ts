import { reorder, type TurnOrder } from "@fourfold/rules";
import { t } from "../../data/localize";
import { write } from "../../data/write";
import { setInitiative, combatStateOf } from "./state";
import { notify } from "../users/notify";

export async function pauseFights(from: TurnOrder, to: TurnOrder): Promise<void> {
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
