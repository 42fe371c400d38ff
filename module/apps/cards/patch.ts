/** The HTML that each part of a card was rendered from, before the user opened or typed in anything. */
const sources = new WeakMap<Element, string>();

/** Replaces only the parts of the card that differ, so that applying one row of fifty does not lay out all fifty. */
export function patchCard(holder: HTMLElement, html: string, prepare: (part: Element) => void): void {
  const draft = Object.assign(document.createElement("template"), { innerHTML: html }).content;
  const card = holder.querySelector(":scope > .fourfold.card");
  const before = [...(card?.children ?? [])];
  const parts = [...(draft.firstElementChild?.children ?? [])];
  for (const [index, part] of parts.entries()) {
    const [old, source] = [before[index], part.outerHTML];
    if (old && sources.get(old) === source) continue;
    sources.set(part, source);
    prepare(part);
    if (old) old.replaceWith(part);
    else card?.append(part);
  }
  for (const old of before.slice(parts.length)) old.remove();
  if (!card) holder.replaceChildren(draft);
}
