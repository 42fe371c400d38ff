import { game } from "../game.ts";
import { i18n } from "../i18n.ts";
import { escapeHTML } from "../utils.ts";
import type { ChatMessage } from "./chat-message.ts";

/** As in Foundry, the content is hidden automatically only in a message with rolls. */
export function messageElement(message: ChatMessage): HTMLElement {
  const hidden = message.isRoll && !message.isContentVisible;
  const author = escapeHTML(message.author?.name ?? "");
  const rolls = message.rolls.map((roll) => `<p class="dice-roll">${escapeHTML(roll.formula)} = ${roll.total}</p>`);
  const recipients = message.whisper.map((id) => game.users.get(id)?.name).join(", ");
  const flavor = hidden ? i18n.format("CHAT.PrivateRollContent", { user: author }) : message.flavor;
  const time = new Date(message.timestamp).toLocaleTimeString(i18n.lang, { timeStyle: "short" });
  const element = document.createElement("li");
  element.className = "chat-message message flexcol";
  element.classList.toggle("whisper", message.whisper.length > 0);
  element.classList.toggle("blind", message.blind);
  element.dataset.messageId = message.id;
  element.innerHTML = `<header class="message-header flexrow">
      <h4 class="message-sender">${hidden ? author : escapeHTML(message.alias)}</h4>
      <span class="message-metadata"><time class="message-timestamp">${time}</time></span>
      ${recipients && !hidden ? `<span class="whisper-to">${i18n.localize("CHAT.To")}: ${escapeHTML(recipients)}</span>` : ""}
      ${flavor ? `<span class="flavor-text">${flavor}</span>` : ""}
    </header>
    <div class="message-content">${hidden ? "???" : message.content || rolls.join("")}</div>`;
  return element;
}
