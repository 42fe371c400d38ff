import { t } from "../../data/localize";
import { isCancelled, isOpen } from "../../play/cards/offers";
import { postedCardOf, type PostedCard } from "../../play/cards/posted-card";
import { savesOf } from "../../play/cards/saves";
import { maySee } from "../../play/users/viewer";
import { pointerReleased } from "../shared/clicks";
import { template } from "../shared/templates";
import { onCardAction } from "./actions";
import { rollersOf } from "./alterations";
import { cardContext } from "./context";
import { patchCard } from "./patch";
import { shownChangeSets, statusOf } from "./status";
import { throttle } from "./throttle";

/** One rendered copy of a card: in the log, popped out, or as a notification. `state` is what it last showed. */
interface RenderedCard {
  element: WeakRef<HTMLElement>;
  state?: string;
}

const renderedCards = new Map<string, Set<RenderedCard>>();
/** The `<details>` that this user has opened, which must stay open after a redraw. */
const unfolded = new Set<string>();

function stateOf(posted: PostedCard): string {
  const { outcome } = posted.card;
  const offers = outcome.rows.flatMap((row) => row.offers.map((offer) => isOpen(posted, row, offer)));
  const saves = savesOf(posted).map(({ answer }) => answer?.row.verdict?.success);
  const rollers = rollersOf(posted).map(({ source }) => JSON.stringify([source.counters, source.fields]));
  return [...shownChangeSets(posted).map(statusOf), ...rollers, ...offers, ...saves, isCancelled(posted)].join();
}

async function draw(posted: PostedCard, element: HTMLElement): Promise<void> {
  const html = await foundry.applications.handlebars.renderTemplate(template("card"), await cardContext(posted));
  await pointerReleased();
  const focused = element.querySelector<HTMLElement>(":focus")?.dataset.focus;
  patchCard(element, html, (part) => {
    for (const details of part.querySelectorAll("details")) {
      const key = `${posted.cause.id}/${details.dataset.fold}`;
      details.open = unfolded.has(key);
      details.addEventListener("toggle", () => (details.open ? unfolded.add(key) : unfolded.delete(key)));
    }
  });
  if (focused) element.querySelector<HTMLElement>(`[data-focus="${CSS.escape(focused)}"]`)?.focus();
}

function listen(id: string, element: HTMLElement): void {
  const on = (type: "click" | "change", selector: string): void =>
    element.addEventListener(type, (event) => {
      const control = (event.target as Element).closest<HTMLElement>(selector); // An event's target in a card is an element.
      if (control) void onCardAction(id, control, "shiftKey" in event && event.shiftKey === true);
    });
  on("click", "button[data-card]");
  on("change", "input[data-card]");
}

const redrawChanged = throttle(() => {
  const drawn: Promise<void>[] = [];
  for (const [id, set] of renderedCards) {
    const posted = postedCardOf(game.messages.get(id));
    const state = posted && stateOf(posted);
    for (const rendered of set) {
      const element = rendered.element.deref();
      if (!posted || !element) set.delete(rendered);
      else if (rendered.state !== state) drawn.push(draw(posted, element));
      rendered.state = state;
    }
    if (!set.size) renderedCards.delete(id);
  }
  return Promise.all(drawn);
});

/** Redraws the cards whose state has changed, or `all` of them. */
function redrawCards(all: boolean = false): void {
  for (const set of all ? renderedCards.values() : []) for (const rendered of set) rendered.state = undefined;
  redrawChanged();
}

export async function drawCard(message: ChatMessage.Implementation, element: HTMLElement): Promise<void> {
  const posted = postedCardOf(message);
  if (!posted) return;
  const { cause } = posted;
  if (!message.isContentVisible || !maySee(message, game.user)) {
    element.textContent = t("card.secret");
    return;
  }
  const rendered = { element: new WeakRef(element), state: stateOf(posted) };
  renderedCards.set(cause.id, (renderedCards.get(cause.id) ?? new Set<RenderedCard>()).add(rendered));
  await draw(posted, element);
  listen(cause.id, element);
}

/** A card shows the state of actors and of later cards, so it is redrawn when those change. The message is not updated. */
export function registerCardRedraws(): void {
  for (const hook of [
    "updateActor",
    "deleteActor",
    "deleteToken",
    "createChatMessage",
    "updateChatMessage",
    "deleteChatMessage",
    "updateCombat",
  ] as const)
    Hooks.on(hook, () => redrawCards());
  Hooks.on("fourfold.secretsChanged", () => redrawCards(true));
  Hooks.on("fourfold.gameChanged", () => redrawCards(true));
}
