import { cardIn, cardUsedBy, type HistoryEntry, type Step } from "@fourfold/rules";
import { t } from "../../data/localize";
import { isOpen, isTaken } from "../../play/cards/offers";
import { isCancelled, postedCardOf, type PostedCard } from "../../play/cards/posted-card";
import { savesOf } from "../../play/cards/saves";
import { worldHistory } from "../../play/history/stored-history";
import { maySee } from "../../play/users/viewer";
import { pointerReleased } from "../shared/clicks";
import { renderTemplate } from "../shared/templates";
import { onCardAction } from "./actions";
import { lastAlterationOf, rollersOf } from "./alterations";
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

/** The cards that may look different now, or all of them. */
let stale: Set<string> | "all" = new Set();
/** The cards that last showed a way to change a die, which closes at that creature's next roll. */
const alterable = new Set<string>();

function stateOf(posted: PostedCard): string {
  const { id, card, step, changeSets } = posted;
  const history = worldHistory();
  const offers = card.outcome.rows.flatMap((row) => row.offers.map((offer) => isOpen(posted, row, offer)));
  const taken = step?.roll.effects.offers.map(({ key }) => isTaken(history, key));
  const saves = savesOf(posted).map((save) => [save.taken, save.answer?.row.verdict?.success]);
  const rollers = rollersOf(posted);
  if (rollers.length || offers.some(Boolean)) alterable.add(id);
  else alterable.delete(id);
  const applied = [...changeSets, ...shownChangeSets(posted)].map((one) => [
    statusOf(one),
    history.applied(one.key)?.report,
  ]);
  return JSON.stringify([
    applied,
    rollers,
    offers,
    taken,
    saves,
    isCancelled(posted),
    step && !step.undone,
    lastAlterationOf(posted),
  ]);
}

async function draw(posted: PostedCard, element: HTMLElement): Promise<void> {
  const html = await renderTemplate("card", await cardContext(posted));
  await pointerReleased();
  const focused = element.querySelector(":focus")?.closest<HTMLElement>("[data-focus]");
  patchCard(element, html, (part) => {
    for (const details of part.querySelectorAll("details")) {
      const key = `${posted.id}/${details.dataset.fold}`;
      details.open = unfolded.has(key);
      details.addEventListener("toggle", () => (details.open ? unfolded.add(key) : unfolded.delete(key)));
    }
    // A card can be on the page more than once, so its menus cannot have ids.
    for (const opener of part.querySelectorAll<HTMLButtonElement>("button.overrule"))
      opener.popoverTargetElement = opener.nextElementSibling;
  });
  if (focused && !focused.isConnected)
    element.querySelector<HTMLElement>(`[data-focus="${CSS.escape(focused.dataset.focus ?? "")}"]`)?.focus();
}

function listen(id: string, element: HTMLElement): void {
  const on = (type: "click" | "change", selector: string): void =>
    element.addEventListener(type, (event) => {
      const control = (event.target as Element).closest<HTMLElement>(selector); // An event's target in a card is an element.
      if (!control) return;
      if (type === "click") control.closest<HTMLElement>(":popover-open")?.hidePopover();
      void onCardAction(id, control, "shiftKey" in event && event.shiftKey === true);
    });
  on("click", "button[data-card]");
  on("change", "input[data-card]");
}

const redrawChanged = throttle(() => {
  const drawn: Promise<void>[] = [];
  const ids = stale === "all" ? [...renderedCards.keys()] : [...stale];
  stale = new Set();
  for (const id of ids) {
    const set = renderedCards.get(id);
    if (!set) continue;
    const posted = postedCardOf(game.messages.get(id));
    const state = posted && stateOf(posted);
    for (const rendered of set) {
      const element = rendered.element.deref();
      // A redraw would close the GM's menu and drop an amount that is being typed, so it waits until the menu closes.
      const menu = element?.querySelector(".menu:popover-open");
      if (menu) {
        menu.addEventListener("toggle", () => redrawCards([id]), { once: true });
        continue;
      }
      if (!posted || !element) set.delete(rendered);
      else if (rendered.state !== state) drawn.push(draw(posted, element));
      rendered.state = state;
    }
    if (!set.size) renderedCards.delete(id);
  }
  return Promise.all(drawn);
});

function redrawCards(ids: Iterable<string> | "all"): void {
  stale = stale === "all" || ids === "all" ? "all" : new Set([...stale, ...ids]);
  redrawChanged();
}

function redrawEveryCard(): void {
  for (const set of renderedCards.values()) for (const rendered of set) rendered.state = undefined;
  redrawCards("all");
}

/** The cards that these steps belong to, and the cards whose offers those answer. */
function cardsOf(steps: Step[]): string[] {
  const history = worldHistory();
  const own = steps.map((step) => cardUsedBy(step) ?? step.id);
  return [...own, ...own.flatMap((id) => history.command(id)?.answers.map(cardIn) ?? [])];
}

function onHistoryChanged(entries?: HistoryEntry[]): void {
  const steps = entries?.flatMap((entry) => entry.steps) ?? [];
  const reachesBack = (step: Step): boolean =>
    step.type === "undo" || step.type === "revise" || (step.type === "command" && Boolean(step.roll.effects.cancels));
  redrawCards(!entries || steps.some(reachesBack) ? "all" : [...cardsOf(steps), ...alterable]);
}

export async function drawCard(message: ChatMessage.Implementation, element: HTMLElement): Promise<void> {
  const posted = postedCardOf(message);
  if (!posted) return;
  const { id } = posted;
  if (!message.isContentVisible || !maySee(message, game.user)) {
    element.textContent = t("card.secret");
    return;
  }
  const rendered = { element: new WeakRef(element), state: stateOf(posted) };
  renderedCards.set(id, (renderedCards.get(id) ?? new Set<RenderedCard>()).add(rendered));
  await draw(posted, element);
  listen(id, element);
}

/** A card shows what the history says of it, so it is redrawn when that changes. The message is not updated. */
export function registerCardRedraws(): void {
  Hooks.on("fourfold.historyChanged", onHistoryChanged);
  // A card that asked for a save shows the result from the save's own card.
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const)
    Hooks.on(hook, ({ id }: ChatMessage.Implementation) =>
      redrawCards(
        worldHistory()
          .command(id ?? "")
          ?.answers.map(cardIn) ?? [],
      ),
    );
  for (const hook of ["deleteActor", "deleteToken", "deleteScene"] as const) Hooks.on(hook, () => redrawCards("all"));
  Hooks.on("updateActor", (_actor, changed) => {
    if ("ownership" in changed) redrawEveryCard();
  });
  Hooks.on("fourfold.secretsChanged", redrawEveryCard);
  Hooks.on("fourfold.gameChanged", redrawEveryCard);
}
