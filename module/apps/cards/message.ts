import { CardModel, cardOf } from "../../data/card-model";
import { t } from "../../data/localize";
import { drawRequest, registerRequestRedraws } from "../party/request-card";
import { drawCard, registerCardRedraws } from "./render";

export class FourfoldMessage extends ChatMessage {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const element = html.querySelector<HTMLElement>(".message-content");
    if (element && this.getFlag("fourfold", "request")) await drawRequest(this, element);
    if (element && cardOf(this)) await drawCard(this, element);
    else if (element && this.system instanceof CardModel) element.textContent = t("card.damaged");
    return html;
  }
}

export function registerCards(): void {
  CONFIG.ChatMessage.documentClass = FourfoldMessage;
  registerCardRedraws();
  registerRequestRedraws();
}
