import { selectedCreatures } from "../canvas/targets";
import { worldGame } from "../data/settings";
import { sayer } from "../data/speech";
import { party } from "../play/time";
import { launch } from "./launch";

/** The selected characters, or else the whole party. */
function recipients(): string[] {
  const selected = selectedCreatures().flatMap(({ npc, parent }) => (npc ? [] : parent.uuid));
  return selected.length ? selected : party();
}

/** Gives the GM a button in the Actors sidebar for each thing that the game does to a whole party. */
export function addPartyButtons(directory: HTMLElement): void {
  if (!game.user.isGM) return;
  for (const stale of directory.querySelectorAll(".fourfold-party")) stale.remove();
  for (const { label, command } of worldGame().partyActions ?? []) {
    const button = Object.assign(document.createElement("button"), {
      type: "button",
      className: "fourfold-party",
      textContent: sayer(worldGame())(label),
    });
    button.addEventListener("click", () => void launch({ ...command, to: recipients() }, false));
    directory.querySelector(".header-actions")?.append(button);
  }
}
