import { reorder, type TurnOrder } from "@fourfold/rules";
import { t } from "../data/speech";
import { write } from "../data/write";
import { setInitiative, combatStateOf } from "./fights";
import { notify } from "./tell";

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
