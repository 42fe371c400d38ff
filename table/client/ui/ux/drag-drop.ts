type DragHandler = "dragstart" | "dragend" | "dragover" | "dragenter" | "dragleave" | "drop";

interface DragDropConfig {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<"dragstart" | "drop", (selector?: string | null) => boolean>>;
  callbacks?: Partial<Record<DragHandler, (event: DragEvent) => unknown>>;
}

export class DragDrop {
  static get implementation(): typeof DragDrop {
    return DragDrop;
  }

  readonly #config: DragDropConfig;

  constructor(config: DragDropConfig = {}) {
    this.#config = config;
  }

  /** Handlers are assigned and not added, so binding on each render leaves only one. */
  bind(root: HTMLElement): this {
    const { dragSelector, dropSelector, permissions = {}, callbacks = {} } = this.#config;
    const canDrag = permissions.dragstart?.(dragSelector) ?? true;
    for (const element of dragSelector ? root.querySelectorAll<HTMLElement>(dragSelector) : []) {
      element.draggable = canDrag;
      element.ondragend = (event) => void callbacks.dragend?.(event);
      element.ondragstart = (event) => {
        if (canDrag) callbacks.dragstart?.(event);
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
    }
    const canDrop = permissions.drop?.(dropSelector) ?? true;
    const zones =
      !dropSelector || root.matches(dropSelector) ? [root] : root.querySelectorAll<HTMLElement>(dropSelector);
    for (const zone of zones) {
      for (const name of ["dragover", "dragenter", "dragleave", "drop"] as const) {
        zone[`on${name}`] = (event) => {
          if (!canDrop) return;
          event.preventDefault();
          callbacks[name]?.(event);
        };
      }
    }
    return this;
  }
}

export function setDragData(event: DragEvent, data: object): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

export function getDragEventData(event: DragEvent): Record<string, unknown> {
  try {
    const data: unknown = JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
    return typeof data === "object" ? { ...data } : {};
  } catch {
    // Anything can be dropped on a page, such as selected text.
    return {};
  }
}
