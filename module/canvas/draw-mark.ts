import { COMMAND_FIELDS, outlineOf, pickFields, type Command } from "@fourfold/rules";
import { markFor, marksOf } from "../compat";
import { t } from "../data/localize";
import { unchecked } from "../data/write";

/** Puts the command's area on the map, or takes it off. */
export async function drawMark(message: ChatMessage.Implementation, command: Command, wanted: boolean): Promise<void> {
  const { zone } = pickFields(COMMAND_FIELDS, command);
  const scene = game.scenes.get(zone?.scene ?? "");
  if (!zone || !scene) return;
  if (!wanted) {
    const drawn = marksOf(scene).find((one) => foundry.utils.getProperty(one, "flags.fourfold.card") === message.id);
    await drawn?.delete();
    return;
  }
  const [type, data] = markFor(zone, outlineOf(zone), scene, t("field.area"), message.author?.color?.toString());
  await scene.createEmbeddedDocuments(type, [unchecked({ ...data, flags: { fourfold: { card: message.id } } })]);
}
