import { Refusal, text, type Item as RulesItem } from "@fourfold/rules";
import { modelOfActor, type CreatureModel } from "../../data/creature-model";
import { modelOfItem, type ItemModel } from "../../data/item-model";
import { translatorFor } from "../../data/localize";
import { worldOf } from "../../data/rules-world";
import { write } from "../../data/write";
import { adding, saveEdits, saveUpdate, valueEdit } from "../history/edits";
import { run } from "../rolling/run";
import { notify, tryAndNotify } from "../users/notify";
import { copyOf } from "./give";

/** Remakes `target` in the material or metal that was dropped on it. Returns false if `dropped` is neither. */
export async function craft(dropped: Item.Implementation, target: Item.Implementation): Promise<boolean> {
  const source = modelOfItem(dropped);
  const [material, gameRules, make] = [source?.item, source?.kind.game, source?.declared?.craft];
  if (!material || !gameRules || !make) return false;
  await tryAndNotify(async () => {
    const model = modelOfItem(target);
    const item = model?.item;
    if (!item || !target.isOwner) throw new Refusal(text("gear.notYours", { item: target.name }));
    const world = worldOf(gameRules);
    const system = make(material, item, world);
    const made = model.declared?.goods?.({ ...item, fields: { ...item.fields, ...system } }, world);
    const name = made?.name ?? item.name;
    await saveUpdate("item", target, text("history.crafted", { item: name }), { system });
    notify("info", translatorFor(gameRules)(text("gear.done", { item: name })));
  });
  return true;
}

/** Putting on armor, a shield or a helmet takes off the one before. */
export async function toggleEquipped(item: Item.Implementation): Promise<void> {
  const model = modelOfItem(item);
  const creature = modelOfActor(item.actor)?.creature;
  const others = (creature?.source.items ?? []).filter(
    ({ id, type }) => model?.declared?.worn && type === model.kind.type && id !== item.id,
  );
  const equipped = !creature?.inUse.some(({ id }) => id === item.id);
  // Every other item of the type is set to unequipped, or the rules would count the next one as worn.
  const off = others.flatMap(({ id }) => item.actor?.items.get(id) ?? []);
  if (item.pack) return write(item, { "system.equipped": equipped });
  await saveEdits("item", item, text(equipped ? "history.equipped" : "history.unequipped", { item: item.name }), [
    ...valueEdit(item, "system.equipped", { to: equipped }),
    ...off.flatMap((other) => valueEdit(other, "system.equipped", { to: false })),
  ]);
}

/** Adds the item with a quantity of 0 if the buyer has none, and buys it with a card, all in one entry. */
export async function buyFrom(
  ware: ItemModel,
  entry: RulesItem,
  buyer: CreatureModel,
  order: { count: number; anyway: boolean },
): Promise<void> {
  const { parent: actor, source } = buyer;
  const terms = ({ slug, type, fields }: RulesItem): string => JSON.stringify([slug, type, { ...fields, quantity: 0 }]);
  const held = source.items.find((item) => terms(item) === terms(entry));
  const added = held ? undefined : adding(actor, "Item", copyOf(ware.parent, { quantity: 0 }));
  await run({ do: "buy", who: actor.uuid, ...order, with: held?.id ?? added?.id }, { edits: added && [added] });
}
