import { Refusal, RestedOn, same, text } from "@fourfold/rules";
import { audienceOf } from "../../compat";
import { t } from "../../data/localize";
import { undoRequestOf, type UndoTarget } from "../../data/request-models";
import { unchecked } from "../../data/write";
import { notify, tryAndNotify } from "../users/notify";
import { viewerOf } from "../users/viewer";
import { ask } from "../writer/writer";
import { mayUndo, stepsToUndo } from "./rights";
import { worldHistory } from "./stored-history";

/** Posts a card that asks the GMs to undo something. */
async function askGm(target: UndoTarget): Promise<void> {
  const history = worldHistory();
  const title = (history.entry(target.step) ?? history.place(target.step)?.entry)?.title ?? "";
  const content = `<p>${foundry.utils.escapeHTML(viewerOf().say(text("history.asks", { what: title })))}</p>`;
  const speaker = { alias: game.user.name };
  if (!game.messages.some((message) => message.isAuthor && same(undoRequestOf(message), target)))
    await ChatMessage.implementation.create(
      unchecked({ type: "undoRequest", system: target, speaker, content, ...audienceOf("gm") }),
    );
  notify("info", t("history.asked"));
}

const needsGm = (error: unknown): boolean =>
  error instanceof RestedOn || (error instanceof Refusal && same(error.text, text("history.askGm")));

/** What an Undo button does. A GM is asked about any later entries that rest on it, and a player's button may ask the GM. */
export async function undoOrAsk(target: UndoTarget): Promise<void> {
  await tryAndNotify(async (anyway, withLater) => {
    const history = worldHistory();
    if (!mayUndo(game.user, history, stepsToUndo(history, target))) return askGm(target);
    await ask({ action: "undo", ...target, anyway, withLater }).catch((error: unknown) => {
      if (game.user.isGM || !needsGm(error)) throw error;
      return askGm(target);
    });
  });
}
