import { postedOf } from "../../play/cards";
import type * as Drawings from "./drawings";

/** Fetched when the first card is shown. Until then there is none to draw again. */
let drawings: typeof Drawings | undefined;

export const redrawCards = (all: boolean = false): void => drawings?.redrawCards(all);

export class FourfoldMessage extends ChatMessage {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const [posted, element] = [postedOf(this), html.querySelector<HTMLElement>(".message-content")];
    if (element && this.getFlag("fourfold", "request"))
      await (await import("../party/request-card")).drawRequest(this, element);
    if (posted && element) {
      drawings ??= await import("./drawings");
      await drawings.drawCard(posted, element);
    }
    return html;
  }
}
