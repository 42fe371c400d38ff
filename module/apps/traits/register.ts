import { t } from "../../data/localize";
import { stampImport } from "../../play/items/copies";
import { menuFor, registerMenu } from "../shared/settings-menu";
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
  registerMenu(
    "refresh",
    { topic: "refresh", label: "FOURFOLD.refresh.world", icon: "rotate" },
    menuFor(async () => (await import("./refresh-dialog")).RefreshDialog),
  );
  Hooks.on("renderCompendiumDirectory", (_app, element) => addBrowserButton(element));
  Hooks.on("preCreateItem", stampImport);
}
