import { listenEverywhere } from "../../compat";
import { OURS } from "./clicks";

interface Place {
  root: Element;
  /** A changed message is drawn anew, so it is found again by its id. */
  message?: string;
  label: string | null;
  index: number;
}

/** Where the keyboard has been in each of our windows and cards, the latest last. */
let trail: Place[] = [];
let focused: Element | undefined;

const labelOf = (control: Element): string | null => control.ariaLabel ?? control.textContent;
const controlsIn = ({ root, message }: Pick<Place, "root" | "message">): HTMLElement[] =>
  [
    ...(root.querySelector(`[data-message-id="${message}"]`) ?? root).querySelectorAll<HTMLElement>(
      ":is(button, input, select, summary, [tabindex]):not(:disabled)",
    ),
  ].filter((control) => control.checkVisibility());

/** Focus goes back to the same control, or to what took its place, or to the window before one that has closed. */
const watcher = new MutationObserver(() => {
  if (focused?.isConnected || document.activeElement !== document.body) return;
  const place = trail.findLast(({ root }) => root.isConnected);
  if (!place) return watcher.disconnect();
  // Nothing takes the place of a deleted card: another card's buttons would be a surprise.
  if (place.message && !place.root.querySelector(`[data-message-id="${place.message}"]`)) return;
  const controls = controlsIn(place);
  const inPlace = controls[place.index];
  const same = [inPlace, ...controls].find((control) => control && labelOf(control) === place.label);
  (same ?? inPlace ?? controls.at(-1))?.focus();
});

function forget(): void {
  trail = [];
  watcher.disconnect();
}

function remember({ target }: FocusEvent): void {
  if (!(target instanceof HTMLElement)) return;
  focused = target;
  const root = target.closest(".fourfold")?.closest(".application, .sidebar-tab");
  if (!root) return forget();
  // A text field shows its focus after a click too, and Foundry finds it again by its id.
  if (!target.matches(":focus-visible:not(input)")) return;
  const message = target.closest<HTMLElement>("[data-message-id]")?.dataset.messageId;
  const place = { root, message, label: labelOf(target), index: controlsIn({ root, message }).indexOf(target) };
  trail = [...trail.filter((one) => one.root !== root && one.root.isConnected), place];
  watcher.observe(document.body, { childList: true, subtree: true });
}

/** The control of ours that the keyboard has reached. One that was clicked leaves every key to Foundry. */
let reached: HTMLElement | undefined;

/** Foundry ignores every key while an input or a form's button has the focus, unless that control says otherwise. */
function onFocus(target: HTMLElement): void {
  const ours = Boolean(target.closest(OURS));
  reached = ours && target.matches(":focus-visible") ? target : undefined;
  if (!ours) return;
  if (target.matches("button")) target.dataset.keyboardFocus = "false";
  // One that the keyboard has reached needs its arrow keys.
  if (target.matches("input:is([type=checkbox], [type=radio], [type=range])"))
    target.dataset.keyboardFocus = String(target === reached);
}

function onKey(target: HTMLElement, event: Event): void {
  const key = "key" in event && event.key;
  // Foundry binds Tab to the next token and Space to pausing the game.
  if (target === reached && (key === "Tab" || key === " ")) event.stopPropagation();
  // Foundry's action for choosing a picture needs the image itself as its button, and its links answer only clicks.
  if ((key !== "Enter" && key !== " ") || !target.matches(".fourfold :is(img[role=button], a.content-link)")) return;
  event.preventDefault();
  event.stopPropagation();
  target.click();
}

/** The browser would press a clicked control again as Space, which pauses the game, comes up. */
function withholdSpace(target: HTMLElement, event: Event): void {
  const clicked = target !== reached && target.dataset.keyboardFocus === "false" && target.closest(OURS);
  if (clicked && "key" in event && event.key === " ") event.preventDefault();
}

/** A redraw replaces the focused button, which would send someone who plays by keyboard back to the top of the page. */
export function registerKeyboard(): void {
  document.addEventListener("focusin", remember);
  document.addEventListener("pointerdown", forget, { capture: true });
  listenEverywhere("focusin", onFocus);
  listenEverywhere("keydown", onKey);
  listenEverywhere("keyup", withholdSpace);
}
