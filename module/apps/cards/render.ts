import { postedCardOf, type PostedCard } from "../../play/cards/posted-card";
import { isCancelled, isOpen } from "../../play/cards/offers";
import { savesOf } from "../../play/cards/saves";
import { maySee } from "../../play/users/viewer";
import { t } from "../../data/localize";
import { released } from "../shared/clicks";
import { template } from "../shared/templates";
import { rollersOf } from "./alterations";
import { cardContext } from "./context";
import { gathered, standing } from "./status";
import { paced } from "./throttle";
import { patchCard } from "./patch";

/** One drawing of a card: in the log, popped out, or as a notification. */
interface Drawing {
  element: WeakRef<HTMLElement>;
  state?: string;
}

const drawings = new Map<string, Set<Drawing>>();
/** The reasons that this user has unfolded, which a redraw must not fold again. */
const unfolded = new Set<string>();

function stateOf(posted: PostedCard): string {
  const { outcome } = posted.card;
  const offers = outcome.rows.flatMap((row) => row.offers.map((offer) => isOpen(posted, row, offer)));
  const saves = savesOf(posted).map(({ answer }) => answer?.row.verdict?.success);
  const rollers = rollersOf(posted).map(({ source }) => JSON.stringify([source.counters, source.fields]));
  return [...gathered(posted).map(standing), ...rollers, ...offers, ...saves, isCancelled(posted)].join();
}

async function draw(posted: PostedCard, element: HTMLElement): Promise<void> {
  const html = await foundry.applications.handlebars.renderTemplate(template("card"), await cardContext(posted));
  await released();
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
      if (control)
        void import("./actions").then(({ press }) =>
          press(id, control, "shiftKey" in event && event.shiftKey === true),
        );
    });
  on("click", "button[data-card]");
  on("change", "input[data-card]");
}

const redrawChanged = paced(() => {
  const drawn: Promise<void>[] = [];
  for (const [id, set] of drawings) {
    const posted = postedCardOf(game.messages.get(id));
    const state = posted && stateOf(posted);
    for (const drawing of set) {
      const element = drawing.element.deref();
      if (!posted || !element) set.delete(drawing);
      else if (drawing.state !== state) drawn.push(draw(posted, element));
      drawing.state = state;
    }
    if (!set.size) drawings.delete(id);
  }
  return Promise.all(drawn);
});

/** What a card shows depends on actors and on later cards, so it is redrawn when they change, with no write to the message. */
export function redrawCards(all: boolean = false): void {
  for (const set of all ? drawings.values() : []) for (const drawing of set) drawing.state = undefined;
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
  const drawing = { element: new WeakRef(element), state: stateOf(posted) };
  drawings.set(cause.id, (drawings.get(cause.id) ?? new Set<Drawing>()).add(drawing));
  await draw(posted, element);
  listen(cause.id, element);
}
