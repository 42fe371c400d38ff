import { ApplicationV2 } from "./application.ts";

/** Base of the table's own windows and tabs, whose `_renderHTML` returns nodes. */
export class DomApplication extends ApplicationV2 {
  override _replaceHTML(nodes: Node[], content: HTMLElement): void {
    content.replaceChildren(...nodes);
  }
}
