import { DomApplication } from "../applications/dom-application.ts";
import type { PartialOptions } from "../applications/options.ts";

export function tabOptions(id: string): PartialOptions {
  return { id, tag: "section", classes: ["sidebar-tab"], window: { frame: false, positioned: false } };
}

export class SidebarTab extends DomApplication {
  activate(): void {
    showSidebarTab(this.id);
  }
}

export function showSidebarTab(id: string): void {
  for (const link of document.querySelectorAll<HTMLElement>("#sidebar-tabs [data-tab]")) {
    link.ariaPressed = String(link.dataset.tab === id);
  }
  for (const tab of document.querySelectorAll<HTMLElement>("#sidebar > section")) tab.hidden = tab.id !== id;
}
