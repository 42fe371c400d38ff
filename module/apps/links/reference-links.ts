import { GAMES } from "@fourfold/rules";
import { listenEverywhere } from "../../compat";
import { worldGame } from "../../data/settings";
import { lookUp } from "./look-up";

/** Hovering or focusing a link shows its summary, and a click or Enter opens its page. */
async function onLinkEvent(link: HTMLElement, event: Event): Promise<void> {
  const opens = "key" in event ? event.key === "Enter" : event.type === "click";
  if (!opens && event.type !== "pointerover" && event.type !== "focusin") {
    game.tooltip.deactivate();
    return;
  }
  const shown = link.closest<HTMLElement>("[data-game]")?.dataset.game;
  const found = await lookUp(link, GAMES.find(({ id }) => id === shown) ?? worldGame());
  if (!found) return;
  if (opens) {
    // The popover of reasons sits above every window, and would cover the page that opens.
    link.closest<HTMLElement>("[popover]")?.hidePopover();
    game.tooltip.deactivate();
    await found.open();
  } else if (link.matches(":hover, :focus-visible")) game.tooltip.activate(link, { text: found.summary });
}

/** Links to the rules reference are many and seldom used, so one set of listeners on the page handles them all. */
export function registerReferenceLinks(): void {
  for (const type of ["pointerover", "pointerout", "focusin", "focusout", "click", "keydown"]) {
    listenEverywhere(type, (link, event) => {
      if (link.dataset.topics) void onLinkEvent(link, event);
    });
  }
}
