import { chosenGame, isOtherGamesPack } from "../../data/settings";
import { lazyMenu, registerMenu } from "../shared/settings-menu";
import { GameWindow } from "./game-window";

/** Only the sidebar's list is trimmed: links into another game's packs keep working. */
function hideOtherPacks(directory: HTMLElement): void {
  for (const { collection, metadata } of game.packs) {
    if (isOtherGamesPack(metadata)) directory.querySelector(`[data-pack="${collection}"]`)?.remove();
  }
}

export function registerOptionMenus(): void {
  registerMenu("options", { topic: "options", label: "FOURFOLD.options.open", icon: "dice-d20" }, GameWindow);
  registerMenu(
    "review",
    { topic: "rulings", label: "FOURFOLD.rulings.openWindow", icon: "gavel" },
    lazyMenu(async () => (await import("./rulings-window")).RulingsWindow),
  );
  Hooks.once("ready", () => {
    // A GM who closes the window without choosing a game is asked again at the next launch.
    if (game.user.isGM && !chosenGame()) void new GameWindow().render({ force: true });
  });
  Hooks.on("renderCompendiumDirectory", (_app, element) => hideOtherPacks(element));
  Hooks.on("fourfold.gameChanged", () => {
    for (const tab of [ui.actors, ui.compendium, ui.combat]) void tab?.render();
  });
}
