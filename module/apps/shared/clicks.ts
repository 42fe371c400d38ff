import { listenEverywhere } from "../../compat";

// Guards all our buttons: a double click acts once, and a redraw never replaces a button while it is being pressed.

export const OUR_ELEMENTS = ".fourfold, .fourfold-link, .fourfold-clock, .fourfold-browse";
const DOUBLE_CLICK = { ms: 500, pixels: 5 };

const ourButton = (target: Element): Element | null =>
  target.closest(OUR_ELEMENTS) && target.closest("button, [role=button], [role=link]");

/** The latest pointer click. `ours` is whether its series of clicks began on one of our buttons. */
let last: { event: MouseEvent; at: number; ours: boolean } | undefined;

const recent = (): typeof last => (last && Date.now() - last.at < DOUBLE_CLICK.ms ? last : undefined);

function stop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Cancels the later clicks of a double click. The browser's count also covers a second click that lands on another
 * button, or on what was behind a closed dialog.
 */
function onClick(target: HTMLElement, event: MouseEvent): void {
  const { detail: count } = event;
  if (!count) return;
  const button = ourButton(target);
  last = { event, at: Date.now(), ours: Boolean(button) || (count > 1 && Boolean(last?.ours)) };
  // On a plus or minus button, the third and later clicks are deliberate.
  if (count > 1 && last.ours && !(count > 2 && button?.matches("[data-repeats]"))) stop(event);
}

/**
 * Whether the click just made was the second of a double click. For buttons that are not ours, such as hotbar slots.
 */
export const isSecondClick = (): boolean => (recent()?.event.detail ?? 0) > 1;

/** Like `isSecondClick`, for `pointerdown` handlers, which run before the browser has counted the click. */
export function isSecondPress({ clientX, clientY }: MouseEvent): boolean {
  const { event, ours } = recent() ?? {};
  return Boolean(ours && event && Math.hypot(clientX - event.clientX, clientY - event.clientY) < DOUBLE_CLICK.pixels);
}

let held: Promise<void> = Promise.resolve();

/**
 * Pressing a button blurs the field being typed in, which saves it and causes a redraw. If the button were replaced
 * before it is released, the click would be lost, so a redraw waits for this.
 */
export const pointerReleased = (): Promise<void> => held;

function onPress(target: HTMLElement, event: PointerEvent): void {
  const button = event.button === 0 && ourButton(target);
  if (!button || button.matches(":disabled")) return;
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  held = new Promise<void>((resolve) => {
    // The click follows the release within the same task.
    const finish = (): void => void setTimeout(resolve);
    for (const type of ["pointerup", "pointercancel"]) button.ownerDocument.addEventListener(type, finish, options);
    button.addEventListener("pointerleave", finish, { signal: listening.signal });
  }).then(() => listening.abort());
}

const busy = new WeakSet<object>();

export const isBusy = (owner: object): boolean => busy.has(owner);

/** Runs the task, unless an earlier one for the same button or window is still running, as when the server is slow. */
export async function unlessBusy(owner: object, task: () => Promise<unknown>): Promise<void> {
  if (busy.has(owner)) return;
  busy.add(owner);
  await task().finally(() => busy.delete(owner));
}

function onKey(target: HTMLElement, event: KeyboardEvent): void {
  last = undefined;
  // A held Enter would press its button, or submit its form, again and again.
  if (event.repeat && event.key === "Enter" && target.closest(OUR_ELEMENTS) && !target.closest("prose-mirror"))
    stop(event);
}

export function registerClickGuard(): void {
  // Each listener is given events of its own type.
  listenEverywhere("click", (target, event) => onClick(target, event as MouseEvent), true);
  listenEverywhere("pointerdown", (target, event) => onPress(target, event as PointerEvent), true);
  listenEverywhere("keydown", (target, event) => onKey(target, event as KeyboardEvent), true);
}
