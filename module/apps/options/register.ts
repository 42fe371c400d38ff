import { chosenGame, isOtherGamesPack } from "../../data/settings";
import { watchOrder } from "../../play/combat/change-order";
import { followWorld } from "../../play/creatures/statuses";
import { redrawCards } from "../cards/message";
import { menuFor, registerMenu } from "../shared/settings-menu";
import { registerWelcome } from "./welcome";

const GameMenu = menuFor(async () => (await import("./game-window")).GameWindow);

/** Only the sidebar's list is trimmed: links into another game's packs keep working. */
function hideOtherPacks(directory: HTMLElement): void {
  for (const { collection, metadata } of game.packs) {
    if (isOtherGamesPack(metadata)) directory.querySelector(`[data-pack="${collection}"]`)?.remove();
  }
}

export function registerWorldGame(): void {
  registerMenu("options", { topic: "options", label: "FOURFOLD.options.open", icon: "dice-d20" }, GameMenu);
  registerMenu(
    "review",
    { topic: "rulings", label: "FOURFOLD.rulings.openWindow", icon: "gavel" },
    menuFor(async () => (await import("./rulings-window")).RulingsWindow),
  );
  registerWelcome();
  Hooks.once("ready", () => {
    watchOrder();
    // Closing it chooses nothing, so the next launch asks again.
    if (game.user.isGM && !chosenGame()) void new GameMenu().render({ force: true });
  });
  Hooks.on("renderCompendiumDirectory", (_app, element) => hideOtherPacks(element));
  Hooks.on("fourfold.gameChanged", (setting) => {
    followWorld(setting);
    redrawCards(true);
    for (const tab of [ui.actors, ui.compendium, ui.combat]) void tab?.render();
  });
}
