import { COMMAND_FIELDS, pickFields } from "@fourfold/rules";
import { markFor, marksOf } from "../compat";
import { cardOf } from "../data/card-model";
import { t } from "../data/speech";
import { unchecked } from "../data/write";

/** Everyone sees a mark, so a secret card has none. */
export const isMarked = (message: ChatMessage.Implementation): boolean =>
  Boolean(cardOf(message)?.command.zone) &&
  !message.whisper.length &&
  !foundry.utils.getProperty(message, "flags.fourfold.unmarked");

/** The active GM keeps the map in step with the card, so that a player needs no right to draw on it. */
async function mark(message: ChatMessage.Implementation, wanted: boolean): Promise<void> {
  const command = cardOf(message)?.command;
  if (!command?.zone || !game.user.isActiveGM) return;
  const { zone } = pickFields(COMMAND_FIELDS, command);
  const scene = game.scenes.get(zone?.scene ?? "");
  if (!zone || !scene) return;
  if (!wanted) {
    const drawn = marksOf(scene).find((one) => foundry.utils.getProperty(one, "flags.fourfold.card") === message.id);
    await drawn?.delete();
    return;
  }
  const [type, data] = markFor(zone, scene, t("field.area"), message.author?.color?.toString());
  await scene.createEmbeddedDocuments(type, [unchecked({ ...data, flags: { fourfold: { card: message.id } } })]);
}

export function registerMarks(): void {
  Hooks.on("createChatMessage", (message) => void (isMarked(message) && mark(message, true)));
  Hooks.on("updateChatMessage", (message) => void (isMarked(message) || mark(message, false)));
  Hooks.on("deleteChatMessage", (message) => void mark(message, false));
}
