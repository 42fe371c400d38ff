import { CardModel, cardOf } from "../../data/card-model";
import { t } from "../../data/localize";
import type * as Drawings from "./render";

/** Fetched when the first card is shown. Until then there is none to draw again. */
let drawings: typeof Drawings | undefined;

export const redrawCards = (all: boolean = false): void => drawings?.redrawCards(all);

export class FourfoldMessage extends ChatMessage {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const element = html.querySelector<HTMLElement>(".message-content");
    if (element && this.getFlag("fourfold", "request"))
      await (await import("../party/request-card")).drawRequest(this, element);
    if (element && cardOf(this)) {
      drawings ??= await import("./render");
      await drawings.drawCard(this, element);
    } else if (element && this.system instanceof CardModel) element.textContent = t("card.damaged");
    return html;
  }
}
