import { chosenGame, isOtherGamesPack, PLAYABLE_GAMES, worldGame } from "../data/settings";
import { t } from "../data/speech";
import { listConditions } from "../play/statuses";

/** Closing it chooses nothing, so the next launch asks again. */
async function askForGame(): Promise<void> {
  if (!game.user.isGM || chosenGame()) return;
  const choices = PLAYABLE_GAMES.map(
    ({ id }) => `<label class="game-choice" data-game="${id}">
      <input type="radio" name="game" value="${id}" ${id === worldGame().id ? "checked" : ""}>
      <strong>${t(`${id}.name`)}</strong> <span>${t(`${id}.pitch`)}</span></label>`,
  );
  const answer: { game?: unknown } | null = await foundry.applications.api.DialogV2.input({
    classes: ["fourfold"],
    window: { title: "FOURFOLD.settings.game.question" },
    position: { width: 440 },
    content: `${choices.join("")}<p class="hint">${t("settings.game.later")}</p>`,
    ok: { label: t("settings.game.play") },
    rejectClose: false,
  });
  if (answer) await game.settings.set("fourfold", "game", String(answer.game));
}

/** Only the sidebar's list is trimmed: links into another game's packs keep working. */
function hideOtherPacks(directory: HTMLElement): void {
  for (const { collection, metadata } of game.packs) {
    if (isOtherGamesPack(metadata)) directory.querySelector(`[data-pack="${collection}"]`)?.remove();
  }
}

export function registerWorldGame(): void {
  Hooks.once("ready", () => void askForGame());
  Hooks.on("renderCompendiumDirectory", (_app, element) => hideOtherPacks(element));
  Hooks.on("fourfold.gameChanged", () => {
    listConditions();
    for (const tab of [ui.actors, ui.compendium, ui.combat]) void tab?.render();
  });
}
