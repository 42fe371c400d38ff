/** The markup that each element was drawn from. The element itself gains attributes, as when it is focused. */
const markups = new WeakMap<Element, string>();

const keyOf = (element: Element): string | null => element.getAttribute("data-key");

function merge(parent: Element, wanted: Element[]): void {
  const old = new Map([...parent.children].map((one) => [keyOf(one), one]));
  const children = wanted.map((fresh) => {
    const kept = old.get(keyOf(fresh));
    if (fresh.hasAttribute("data-merges")) {
      merge(kept ?? fresh, [...fresh.children]);
      return kept ?? fresh;
    }
    if (kept && markups.get(kept) === fresh.outerHTML) return kept;
    markups.set(fresh, fresh.outerHTML);
    return fresh;
  });
  for (const one of old.values()) if (!children.includes(one)) one.remove();
  for (const [index, one] of children.entries())
    if (parent.children[index] !== one) parent.insertBefore(one, parent.children[index] ?? null);
}

/**
 * Draws new markup into an element, replacing only the children that changed. So the browser keeps the lines that are
 * being read where they are, and an open menu stays open. Each child needs a `data-key`. One with `data-merges` is
 * kept, and its own children are treated in the same way.
 */
export function redrawChildren(root: HTMLElement, markup: string): void {
  const focused = root.querySelector(":focus")?.id;
  merge(root, [...Object.assign(document.createElement("div"), { innerHTML: markup }).children]);
  if (focused) root.querySelector<HTMLElement>(`#${CSS.escape(focused)}`)?.focus({ preventScroll: true });
}
