import type { Command } from "@fourfold/rules";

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
