import { CONFIG, fromUuid, type Data } from "../../core/index.ts";
import { closest, h, parseHTML } from "../dom.ts";
import { getDragEventData, setDragData } from "./drag-drop.ts";

type Enricher = (typeof CONFIG.TextEditor.enrichers)[number];
type EnrichOptions = Data & { secrets?: boolean };

const contentLinks: Enricher = {
  pattern: /@UUID\[([^\]]+)\](?:\{([^}]+)\})?/g,
  async enricher([, uuid = "", label]) {
    const linked = await fromUuid(uuid);
    if (!linked) return h("a", { class: "content-link broken" }, label ?? uuid);
    const data = { "data-link": true, "data-uuid": uuid, "data-type": linked.documentName };
    return h("a", { class: "content-link", draggable: "true", ...data }, label ?? linked.name);
  },
};

async function applyEnricher(root: Node, { pattern, ...rule }: Enricher, options: EnrichOptions): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    // Last match first, so that the earlier offsets stay right.
    for (const match of [...text.data.matchAll(pattern)].reverse()) {
      const replacement = await rule.enricher(match, options);
      if (!replacement) continue;
      text.splitText(match.index + match[0].length);
      text
        .splitText(match.index)
        .replaceWith(
          rule.id && rule.onRender ? h("enriched-content" as "span", { enricher: rule.id }, replacement) : replacement,
        );
    }
  }
}

export class TextEditor {
  static get implementation(): typeof TextEditor {
    return TextEditor;
  }

  static getDragEventData = getDragEventData;

  static async enrichHTML(html: string | null, options: EnrichOptions = {}): Promise<string> {
    const root = parseHTML(html ?? "");
    if (!options.secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const enricher of [contentLinks, ...CONFIG.TextEditor.enrichers]) await applyEnricher(root, enricher, options);
    return h("div", {}, root).innerHTML;
  }
}

/**
 * Enriched HTML is passed around as a string, so this element calls its enricher's `onRender` once it is on the page.
 * Draw Steel's enrichers use the same element name.
 */
class EnrichedContent extends HTMLElement {
  connectedCallback(): void {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

export function activateContentLinks(): void {
  customElements.define("enriched-content", EnrichedContent);
  document.addEventListener("click", async (event) => {
    const uuid = closest(event, "a[data-link]")?.dataset.uuid;
    const linked = await fromUuid(uuid);
    if (linked?.documentName === "JournalEntryPage")
      await linked.parent?.sheet?.render({ force: true, pageId: linked.id });
    else await linked?.sheet?.render({ force: true });
  });
  document.addEventListener("dragstart", (event) => {
    const link = closest(event, "a[data-link]");
    if (link) setDragData(event, { type: link.dataset.type, uuid: link.dataset.uuid });
  });
}
