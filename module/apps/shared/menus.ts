import { listenEverywhere } from "../../compat";

function closeMenuOf(clicked: HTMLElement): void {
  clicked.closest(".fourfold .menu[popover] button")?.closest<HTMLElement>(".menu")?.hidePopover();
}

/** Redraws a window, and opens again the menu or the list of reasons that was open in it. */
export function keepMenuThrough(root: HTMLElement, redraw: () => void): void {
  const open = root.querySelector<HTMLElement>(":popover-open");
  redraw();
  if (!open || open.isConnected) return;
  const opener = root.querySelector<HTMLElement>(`[popovertarget="${CSS.escape(open.id)}"]`);
  // The sums of a sheet are numbered in order, so the same id may now be another sum's.
  if (opener?.dataset.label === open.dataset.label) opener?.click();
}

/** Closes a menu when one of its buttons is pressed, which the browser does not do by itself. */
export function registerMenus(): void {
  listenEverywhere("click", closeMenuOf, true);
}
