import { escapeHTML, i18n } from "../../core/index.ts";
import { cleanHTML, find, h } from "../dom.ts";

const LIFETIME_MS = 5000;

interface NotifyOptions {
  localize?: boolean;
  format?: Record<string, string | number>;
  permanent?: boolean;
}

interface Notification {
  element: HTMLElement;
  remove(): void;
}

function wording(message: unknown, { localize, format }: NotifyOptions): string {
  const text = message instanceof Error ? message.message : String(message);
  if (!format) return localize ? i18n.localize(text) : text;
  const escaped = Object.entries(format).map(([key, value]) => [key, escapeHTML(String(value))]);
  return i18n.format(text, Object.fromEntries(escaped));
}

/** As in Foundry, a message is cleaned HTML: whoever puts a name into one must escape it. */
function notify(message: unknown, type = "info", options: NotifyOptions = {}): Notification {
  const element = h("li", { class: `notification ${type}` });
  element.innerHTML = cleanHTML(wording(message, options));
  const remove = (): void => element.remove();
  element.addEventListener("click", remove);
  if (!options.permanent) setTimeout(remove, LIFETIME_MS);
  find("#notifications").append(element);
  return { element, remove };
}

export const notifications = {
  notify,
  info: (message: unknown, options?: NotifyOptions): Notification => notify(message, "info", options),
  success: (message: unknown, options?: NotifyOptions): Notification => notify(message, "success", options),
  warn: (message: unknown, options?: NotifyOptions): Notification => notify(message, "warning", options),
  error: (message: unknown, options?: NotifyOptions): Notification => notify(message, "error", options),
  clear: (): void => find("#notifications").replaceChildren(),
};
