import { GAMES } from "@fourfold/rules";
import { worldGame } from "../../data/settings";
import { lookUp } from "./look-up";

export async function follow(link: HTMLElement, event: Event): Promise<void> {
  const opens = "key" in event ? event.key === "Enter" : event.type === "click";
  if (!opens && event.type !== "pointerover" && event.type !== "focusin") {
    game.tooltip.deactivate();
    return;
  }
  const shown = link.closest<HTMLElement>("[data-game]")?.dataset.game;
  const found = await lookUp(link, GAMES.find(({ id }) => id === shown) ?? worldGame());
  if (!found) return;
  if (opens) {
    // A list of reasons lies above every window, and would cover the page.
    link.closest<HTMLElement>("[popover]")?.hidePopover();
    game.tooltip.deactivate();
    await found.open();
  } else if (link.matches(":hover, :focus-visible")) game.tooltip.activate(link, { text: found.summary });
}
