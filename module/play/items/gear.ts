import { Refusal, resolve, text, type Item as RulesItem } from "@fourfold/rules";
import { modelOfActor, type CreatureModel } from "../../data/creature-model";
import { modelOfItem, type ItemModel } from "../../data/item-model";
import { translatorFor } from "../../data/localize";
import { worldOf } from "../../data/rules-world";
import { unchecked, write } from "../../data/write";
import { copyOf } from "./give";
import { run } from "../rolling/run";
import { notify, tryAndNotify } from "../users/notify";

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
    await write(target, { system });
    const made = model.declared?.goods?.({ ...item, fields: { ...item.fields, ...system } }, world);
    notify("info", translatorFor(gameRules)(text("gear.done", { item: made?.name ?? item.name })));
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
  await item.actor?.updateEmbeddedDocuments("Item", [
    unchecked({ _id: item.id, system: { equipped } }),
    ...others.map(({ id }) => unchecked({ _id: id, system: { equipped: false } })),
  ]);
}

/**
 * Adds the item with a quantity of 0, then buys it with a card, so that undo takes back both the money and the goods.
 */
export async function buyFrom(ware: ItemModel, entry: RulesItem, buyer: CreatureModel, count: number): Promise<void> {
  const { parent: actor, source, creature } = buyer;
  const terms = ({ slug, type, fields }: RulesItem): string => JSON.stringify([slug, type, { ...fields, quantity: 0 }]);
  const held = source.items.find((item) => terms(item) === terms(entry));
  const command = { do: "buy", who: actor.uuid, count };
  const trial = resolve(creature.world.with([{ ...source, items: [entry] }]), { ...command, with: entry.id }, []);
  if ("refused" in trial) throw new Refusal(trial.refused);
  const data = unchecked(copyOf(ware.parent, { quantity: 0 }));
  const id = held?.id ?? (await actor.createEmbeddedDocuments("Item", [data]))?.[0]?.id;
  await run({ ...command, with: id });
}
