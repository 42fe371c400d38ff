import type { Context, PartialOptions, RenderOptions } from "../applications/options.ts";
import type { JournalEntry } from "../../core/documents/journal.ts";
import { button, h, parseHTML } from "../dom.ts";
import { TextEditor } from "../ux/text-editor.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

/** For reading only, one page at a time. */
export class JournalEntrySheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: PartialOptions = {
    classes: ["table-window", "journal-sheet"],
    tag: "div",
    position: { width: 820, height: 640 },
    window: { resizable: true },
  };

  #pageId: unknown;

  override get title(): string {
    return String(this.document.name);
  }

  override async _renderHTML(_context: Context, options: RenderOptions): Promise<Node[]> {
    this.#pageId = Reflect.get(options, "pageId") ?? this.#pageId;
    const pages = (this.document as JournalEntry).pages.contents.sort((a, b) => a.sort - b.sort);
    const shown = pages.find(({ id }) => id === this.#pageId) ?? pages[0];
    const turnTo = (pageId: unknown) => () => this.render({ pageId } as RenderOptions);
    const contents = pages.map((page) =>
      button({ "aria-current": String(page === shown) }, turnTo(page.id), String(page.name)),
    );
    const text = parseHTML(await TextEditor.enrichHTML(shown?.text.content ?? ""));
    return [
      h("nav", { "aria-label": this.title }, ...contents),
      h("article", { class: "journal-entry-page", tabindex: "0" }, h("h1", {}, String(shown?.name)), text),
    ];
  }

  override _replaceHTML(nodes: Node[], content: HTMLElement): void {
    content.replaceChildren(...nodes);
    content.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }

  override async _onRender(): Promise<void> {
    this.element.querySelector("article")?.focus();
  }
}
