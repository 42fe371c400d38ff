import { generation, i18n } from "../../core/index.ts";
import { button, h } from "../dom.ts";

type Condition = boolean | ((target: HTMLElement) => boolean);

/** Generation 13 reads `name`, `condition` and `callback`; 14 reads `label`, `visible` and `onClick`. */
export interface MenuEntry {
  name?: string;
  condition?: Condition;
  callback?: (target: HTMLElement) => unknown;
  label?: string;
  visible?: Condition;
  onClick?: (event: MouseEvent, target: HTMLElement) => unknown;
}

export function menuEntry(label: string, run: (target: HTMLElement) => unknown): MenuEntry {
  return generation === 13 ? { name: label, callback: run } : { label, onClick: (_event, target) => run(target) };
}

function menuRows(entry: MenuEntry, target: HTMLElement): HTMLElement[] {
  const [label, shown = true] = generation === 13 ? [entry.name, entry.condition] : [entry.label, entry.visible];
  if (!label) throw new Error(`A context menu entry does not have the keys of generation ${generation}.`);
  if (!(typeof shown === "function" ? shown(target) : shown)) return [];
  const run = (event: MouseEvent): unknown =>
    generation === 13 ? entry.callback?.(target) : entry.onClick?.(event, target);
  return [h("li", { class: "context-item" }, button({}, run, i18n.localize(label)))];
}

export function openContextMenu(event: MouseEvent, target: HTMLElement, entries: MenuEntry[]): void {
  event.preventDefault();
  document.getElementById("context-menu")?.remove();
  const rows = entries.flatMap((entry) => menuRows(entry, target));
  if (rows.length === 0) return;
  const menu = h("menu", { id: "context-menu", style: `top: ${event.clientY}px; right: 0.5rem` }, ...rows);
  document.body.append(menu);
  document.addEventListener("click", () => menu.remove(), { once: true });
}
