import type { Command } from "@fourfold/rules";
import { orTell } from "../../play/tell";
import type { Dragged, Shortcut } from "./macro";

const OWNED_ITEM = /^(Actor|Scene)\..*\.Item\.\w+$/;

/** Lets each of a sheet's commands be dragged. One in an item's row still carries its item, for other sheets and tokens. */
export function dragCommands(root: HTMLElement, actor: Actor.Implementation, commands: Command[]): void {
  for (const button of root.querySelectorAll<HTMLElement>("[data-action=run]")) {
    button.draggable = true;
    button.ondragstart = (event) => {
      const command = commands[Number(button.dataset.command)];
      const item = actor.items.get(String(command?.with));
      const fourfold = { actor: actor.uuid, command, name: button.ariaLabel ?? button.innerText };
      event.dataTransfer?.setData("text/plain", JSON.stringify({ ...item?.toDragData(), fourfold }));
      event.stopPropagation();
    };
  }
}

/** Foundry needs the answer at once, so the macro is made afterwards. */
export function onHotbarDrop(_hotbar: unknown, data: Dragged, slot: number): boolean {
  if (!data.fourfold && !OWNED_ITEM.test(data.uuid ?? "")) return true;
  void import("./macro").then(({ assignMacro }) => assignMacro(data, slot));
  return false;
}

/** What a hotbar macro calls. */
export const runShortcut = (shortcut: Shortcut, skipDialog: boolean = false): Promise<void> =>
  orTell(async () => (await import("./macro")).follow(shortcut, skipDialog));
