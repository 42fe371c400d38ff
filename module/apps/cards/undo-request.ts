import { t } from "../../data/localize";
import { undoRequestOf } from "../../data/request-models";
import { maySeeEntry, stepsToUndo } from "../../play/history/rights";
import { worldHistory } from "../../play/history/stored-history";
import { undoOrAsk } from "../../play/history/undo";
import { viewerOf } from "../../play/users/viewer";
import { unlessBusy } from "../shared/clicks";

/** Draws a player's request for an undo. The words come from the history, since the player wrote the message. */
export function drawUndoRequest(message: ChatMessage.Implementation, element: HTMLElement): void {
  const target = undoRequestOf(message);
  const history = worldHistory();
  const entry = target && (history.entry(target.step) ?? history.place(target.step)?.entry);
  if (!target || !entry || !maySeeEntry(entry, game.user)) return;
  const isDue = (): boolean => stepsToUndo(worldHistory(), target).some(({ undone }) => !undone);
  const what = viewerOf(undefined, entry.participants).say(entry.title);
  const card = Object.assign(document.createElement("article"), { className: "fourfold card" });
  card.append(Object.assign(document.createElement("p"), { textContent: t("history.asks", { what }) }));
  if (game.user.isGM && isDue()) {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: t("card.undo") });
    const grant = async (): Promise<void> => {
      await undoOrAsk(target);
      if (!isDue()) await message.delete();
    };
    button.addEventListener("click", () => void unlessBusy(button, grant));
    card.append(button);
  }
  element.replaceChildren(card);
}
