import { countOf, Refusal, text, type Json, type Text } from "@fourfold/rules";
import { modelOfActor, type CreatureModel } from "../../data/creature-model";
import type { ItemModel } from "../../data/item-model";
import { saveContents, saveUpdate } from "../history/edits";
import { checkOwner } from "../users/permissions";
import { isSameTrait, sourceFieldsOf } from "./copies";

/** The refusal to show if the item belongs to a different game than the creature. */
export const wrongGameRefusal = (
  { kind: { game: itemGame }, parent }: ItemModel,
  holder: CreatureModel,
): Text | undefined =>
  itemGame && itemGame !== holder.game
    ? text("refusal.otherGame", { what: parent.name, game: text(`${itemGame.id}.name`) })
    : undefined;

export function checkFit(model: ItemModel, receivers: CreatureModel[]): void {
  for (const receiver of receivers) {
    checkOwner(game.user, receiver.parent.uuid);
    const why = wrongGameRefusal(model, receiver);
    if (why) throw new Refusal(why);
  }
  if (model.declared?.craft) throw new Refusal(text("gear.dropOnItem", { stuff: model.parent.name }));
}

/** The receiver's copy of the same trait. */
export const copyHeldBy = (
  { parent: actor }: CreatureModel,
  { parent: source }: ItemModel,
): Item.Implementation | undefined => actor.items.find((held) => isSameTrait(held, source));

/** The data for a new copy of `source`. A `granted` copy is deleted when its owner's species is. */
export function copyOf(source: Item.Implementation, changed: object, granted: boolean = false): object {
  const { name, type, img, system, effects, flags } = source.toObject();
  const copy = { name, type, img, system: { ...system, ...changed }, effects, flags };
  return foundry.utils.mergeObject(copy, { ...sourceFieldsOf(source), "flags.fourfold.granted": granted });
}

/** With `replace`, a trait that is already there is overwritten, and does not count twice. */
export async function give(
  model: ItemModel,
  receiver: CreatureModel,
  parameters: Json[],
  replace: boolean,
): Promise<void> {
  const held = replace ? copyHeldBy(receiver, model) : undefined;
  const source = model.parent;
  const { name, img, system } = source.toObject();
  const overwritten = { name, img, system: { ...system, parameters }, "flags.fourfold.granted": false };
  const what = text("history.gained", { item: name });
  if (held) return saveUpdate("item", held, what, { ...overwritten, ...sourceFieldsOf(source) });
  // Purchases and uses are counted on the giving actor, so the item's own quantity is out of date.
  const giver = model.declared?.goods && modelOfActor(source.actor);
  const stock = giver && model.item && { quantity: countOf(giver.source, model.item) };
  await saveContents(receiver.parent, what, { add: [copyOf(source, { parameters, ...stock })] });
}
