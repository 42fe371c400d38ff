import { i18n } from "../../core/index.ts";
import { closest, followPointer, h, icon } from "../dom.ts";
import type { ApplicationV2 } from "./application.ts";
import type { HeaderControl, Position } from "./options.ts";

export interface Frame {
  header: HTMLElement;
  icon: HTMLElement;
  title: HTMLElement;
  controls: HTMLElement;
  controlsDropdown: HTMLElement;
  close: HTMLElement;
  content: HTMLElement;
}

function headerButton(action: string, glyph: string, labelKey: string): HTMLElement {
  return h("button", {
    type: "button",
    class: `header-control icon fa-solid fa-${glyph}`,
    "data-action": action,
    "aria-label": i18n.localize(labelKey),
  });
}

export function buildFrame(app: ApplicationV2, element: HTMLElement): Frame {
  const { contentTag, contentClasses, resizable } = app.options.window;
  const heading = {
    icon: icon("window-icon hidden"),
    title: h("h1", { class: "window-title" }),
    controls: headerButton("toggleControls", "ellipsis-vertical", "TABLE.Window.Controls"),
    close: headerButton("close", "xmark", "TABLE.Window.Close"),
  };
  const header = h("header", { class: "window-header" }, ...Object.values(heading));
  const controlsDropdown = h("menu", { class: "controls-dropdown" });
  const content = h(contentTag, { class: ["window-content", ...contentClasses].join(" ") });
  element.append(header, controlsDropdown, content);

  header.addEventListener("pointerdown", (event) => {
    if (closest(event, "button, input, .header-control")) return;
    const { left, top } = element.getBoundingClientRect();
    followPointer(event, (dx, dy) => app.setPosition({ left: left + dx, top: top + dy }));
  });
  if (resizable) {
    element.appendChild(h("div", { class: "window-resize-handle" })).addEventListener("pointerdown", (event) => {
      event.preventDefault();
      const { width, height } = element.getBoundingClientRect();
      followPointer(event, (dx, dy) => app.setPosition({ width: width + dx, height: height + dy }));
    });
  }
  return { ...heading, header, controlsDropdown, content };
}

export function drawControls(frame: Frame, controls: HeaderControl[]): void {
  const rows = controls.map(({ action, label, icon: glyph }) =>
    h(
      "li",
      { class: "header-control", "data-action": action },
      h("button", { type: "button", class: "control" }, glyph && icon(glyph), i18n.localize(label)),
    ),
  );
  frame.controlsDropdown.replaceChildren(...rows);
  frame.controls.classList.toggle("hidden", rows.length === 0);
}

/** Sizes a window and keeps it on screen; one with no place yet is centred. */
export function place(element: HTMLElement, position: Position): Position {
  const length = (value: Position["width"]): string => (typeof value === "number" ? `${value}px` : "");
  const within = (wanted: number | undefined, room: number): number => Math.max(0, Math.min(wanted ?? room / 2, room));
  element.style.width = length(position.width);
  element.style.height = length(position.height);
  const left = within(position.left, innerWidth - element.offsetWidth);
  const top = within(position.top, innerHeight - element.offsetHeight);
  element.style.left = length(left);
  element.style.top = length(top);
  return { ...position, left, top };
}
