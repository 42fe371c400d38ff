import { button, h } from "../dom.ts";
import { setDragData } from "../ux/drag-drop.ts";

export interface Entry {
  id: string;
  uuid: string;
  name: string;
  img?: string;
  folder?: string | null;
}

export function byName(a: { name: string }, b: { name: string }): number {
  return a.name.localeCompare(b.name);
}

export function entryRow(
  documentName: string,
  entry: Entry,
  open: () => unknown,
  ...controls: HTMLElement[]
): HTMLElement {
  const image = entry.img && h("img", { src: entry.img, alt: "", draggable: "false" });
  const row = h(
    "li",
    { class: "directory-item entry", "data-entry-id": entry.id },
    button({ class: "entry-name", draggable: "true" }, open, image, entry.name),
    ...controls,
  );
  row.addEventListener("dragstart", (event) => setDragData(event, { type: documentName, uuid: entry.uuid }));
  return row;
}

export function folderRow(name: string, rows: HTMLElement[]): HTMLElement {
  const list = h("ol", { class: "subdirectory plain" }, ...rows);
  return h("li", { class: "directory-item folder" }, h("details", { open: true }, h("summary", {}, name), list));
}

/** The parts of a directory that systems look for in its render hook. */
export function directory(rows: HTMLElement[], ...actions: HTMLElement[]): Node[] {
  return [
    h("header", { class: "directory-header" }, h("div", { class: "header-actions action-buttons" }, ...actions)),
    h("ol", { class: "directory-list plain" }, ...rows),
    h("footer", { class: "directory-footer action-buttons" }),
  ];
}
