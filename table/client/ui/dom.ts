import DOMPurify from "dompurify";
import { i18n } from "../core/index.ts";

type Attributes = Record<string, string | number | boolean | null | undefined>;
type Child = Node | string | false | null | undefined;

/** Builds an element. A string child is always text, never markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function icon(classes: string): HTMLElement {
  return h("i", { class: classes, "aria-hidden": "true", inert: true });
}

export function button(
  attributes: Attributes,
  onClick: (event: MouseEvent) => unknown,
  ...children: Child[]
): HTMLElement {
  const element = h("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

export function iconButton(
  labelKey: string,
  glyph: string,
  onClick: (event: MouseEvent) => unknown,
  attributes: Attributes = {},
): HTMLElement {
  const label = i18n.localize(labelKey);
  const described = { class: "icon", "aria-label": label, "data-tooltip-text": label, ...attributes };
  return button(described, onClick, icon(`fa-solid fa-${glyph}`));
}

export function select(attributes: Attributes, choices: Record<string, string>, selected?: string): HTMLSelectElement {
  const options = Object.entries(choices).map(([value, label]) =>
    h("option", { value, selected: value === selected }, label),
  );
  return h("select", attributes, ...options);
}

export function formGroup(label: string, control: HTMLElement, hint?: string): HTMLElement {
  control.id ||= `field-${crypto.randomUUID()}`;
  return h(
    "div",
    { class: "form-group" },
    h("label", { for: control.id }, label),
    h("div", { class: "form-fields" }, control),
    hint && h("p", { class: "hint" }, hint),
  );
}

export function parseHTML(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/** Fewer than DOMPurify's own, so that the table is no looser than Foundry. `data-` and `aria-` attributes pass too. */
const ALLOWED_ATTR = `alt autofocus checked class cols colspan dir disabled draggable for height hidden href id inert
  label lang list max min multiple name open placeholder readonly required role rows rowspan scope selected size src
  step style tabindex title type value width`.split(/\s+/);

export function cleanHTML(html: string): string {
  return DOMPurify.sanitize(html, {
    ALLOWED_ATTR,
    FORBID_TAGS: ["style"],
    // A dialog's content may hold custom elements such as <prose-mirror>, and an input with name="name".
    CUSTOM_ELEMENT_HANDLING: { tagNameCheck: () => true },
    SANITIZE_DOM: false,
  });
}

export function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}

export function find(selector: string, root: ParentNode = document): HTMLElement {
  const element = root.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`No element matches "${selector}".`);
  return element;
}

/** Reports how far the pointer has moved since it was pressed, until it is released. */
export function followPointer(
  start: PointerEvent,
  onMove: (dx: number, dy: number) => void,
  onRelease?: (dx: number, dy: number) => unknown,
): void {
  const listening = new AbortController();
  const { signal } = listening;
  const offset = (event: PointerEvent): [number, number] => [
    event.clientX - start.clientX,
    event.clientY - start.clientY,
  ];
  window.addEventListener("pointermove", (event) => onMove(...offset(event)), { signal });
  window.addEventListener("pointercancel", () => listening.abort(), { signal });
  window.addEventListener(
    "pointerup",
    (event) => {
      listening.abort();
      onRelease?.(...offset(event));
    },
    { signal },
  );
}
