import { scenarioOf } from "@fourfold/rules";
import { t } from "../../data/localize";
import { inputsOf, changeSetsOf, type PostedCard } from "../../play/cards/posted-card";
import { sameCreature } from "../../play/creatures/lookup";
import { partiesTo } from "../../play/writer/seal";
import { notify } from "../../play/users/notify";

export async function copyAsScenario({ card, cause }: PostedCard): Promise<void> {
  const inputs = inputsOf(card);
  // Someone who only paid to change a die was not read by the roll.
  const payers = partiesTo(changeSetsOf(cause, card.outcome))
    .filter((id) => !inputs.creatures.has(id))
    .flatMap((id) => sameCreature(id)?.source ?? []);
  const scenario = scenarioOf(inputs.with(payers), card.command, card.outcome.dice);
  await game.clipboard.copyPlainText(JSON.stringify(scenario, null, 2));
  notify("info", t("replay.copied"));
}
