import { isSpecies } from "@fourfold/rules";
import { modelOfItem } from "../../data/item-model";
import { writes } from "../writer/queue";

const isSpeciesItem = (item: Item.Implementation): boolean => isSpecies(modelOfItem(item)?.kind ?? { type: "" });

export const isGranted = (item: Item.Implementation): boolean => item.getFlag("fourfold", "granted") === true;

/** A species and what it brought. */
export const innateOf = (actor: Actor.Implementation): string[] =>
  actor.items.filter((item) => isSpeciesItem(item) || isGranted(item)).flatMap(({ id }) => id ?? []);

/** However a creature's last species is deleted, its traits go with it. */
export function onItemDeleted(item: Item.Implementation, userId: string): void {
  const { actor } = item;
  if (!actor || userId !== game.user.id || !isSpeciesItem(item)) return;
  void writes.add(async () => {
    const orphans = actor.items.some(isSpeciesItem) ? [] : innateOf(actor);
    if (orphans.length) await actor.deleteEmbeddedDocuments("Item", orphans);
  });
}
