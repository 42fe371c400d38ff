import { game, Hooks, i18n } from "../core/index.ts";
import { button, find, h } from "./dom.ts";
import { getDragEventData } from "./ux/drag-drop.ts";

const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

function drawSlot(slot: number): HTMLElement {
  const macro = game.macros.get(game.user.hotbar[slot] ?? "");
  const label = macro?.name ?? i18n.format("TABLE.Hotbar.Empty", { slot });
  const element = button(
    { "data-slot": slot, "aria-label": label, "data-tooltip-text": label, tabindex: macro ? 0 : -1 },
    (event) => macro?.execute({ event }),
    macro ? h("img", { src: macro.img, alt: "" }) : String(slot),
  );
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("drop", (event) => {
    event.preventDefault();
    Hooks.call("hotbarDrop", find("#hotbar"), getDragEventData(event), slot);
  });
  return element;
}

export function drawHotbar(): void {
  const bar = h("nav", { id: "hotbar", "aria-label": i18n.localize("TABLE.Hotbar.Title") }, ...SLOTS.map(drawSlot));
  find("#interface").append(bar);
  Hooks.on("updateUser", (_user: unknown, changed: object) => {
    if ("hotbar" in changed) bar.replaceChildren(...SLOTS.map(drawSlot));
  });
}
