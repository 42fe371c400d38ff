import { t } from "../../data/speech";
import { stampImport } from "../../play/lineage";
import { menuFor } from "../menu";
import { browseTraits } from "./open";

function addBrowserButton(directory: HTMLElement): void {
  if (directory.querySelector(".fourfold-browse")) return;
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "fourfold-browse",
    textContent: t("browser.open"),
  });
  button.addEventListener("click", () => void browseTraits());
  directory.querySelector(".header-actions")?.append(button);
}

export function registerTraitTools(): void {
  game.settings.registerMenu("fourfold", "refresh", {
    name: "FOURFOLD.refresh.title",
    label: "FOURFOLD.refresh.world",
    hint: "FOURFOLD.refresh.hint",
    icon: "fa-solid fa-rotate",
    type: menuFor(async () => (await import("./refresh-dialog")).RefreshDialog),
    restricted: true,
  });
  Hooks.on("renderCompendiumDirectory", (_app, element) => addBrowserButton(element));
  Hooks.on("preCreateItem", stampImport);
}
