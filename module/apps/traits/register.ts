import { t } from "../../data/speech";
import { stampImport } from "../../play/refresh";
import { browseTraits, forgetActor, relistTraits } from "./browser";
import { RefreshDialog } from "./refresh-dialog";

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
    type: RefreshDialog,
    restricted: true,
  });
  Hooks.on("renderCompendiumDirectory", (_app, element) => addBrowserButton(element));
  Hooks.on("deleteActor", forgetActor);
  Hooks.on("deleteToken", ({ actor, actorLink }) => forgetActor(actorLink ? null : actor));
  Hooks.on("preCreateItem", stampImport);
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) Hooks.on(hook, relistTraits);
}
