import { cardOf } from "../data/card-model";

/** Everyone sees a mark, so a secret card has none. */
export const isMarked = (message: ChatMessage.Implementation): boolean =>
  Boolean(cardOf(message)?.command.zone) &&
  !message.whisper.length &&
  !foundry.utils.getProperty(message, "flags.fourfold.unmarked");

/** The active GM keeps the map in step with the card, so that a player needs no right to draw on it. */
async function mark(message: ChatMessage.Implementation, wanted: boolean): Promise<void> {
  const command = cardOf(message)?.command;
  if (command?.zone && game.user.isActiveGM) await (await import("./draw-mark")).drawMark(message, command, wanted);
}

export function registerMarks(): void {
  Hooks.on("createChatMessage", (message) => void (isMarked(message) && mark(message, true)));
  Hooks.on("updateChatMessage", (message) => void (isMarked(message) || mark(message, false)));
  Hooks.on("deleteChatMessage", (message) => void mark(message, false));
}
