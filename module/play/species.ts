import { grantsOf, isSpecies, type Item as RulesItem, type Json } from "@fourfold/rules";
import type { CreatureModel } from "../data/creature-model";
import { modelOfItem } from "../data/item-model";
import { unchecked } from "../data/write";
import { loadCatalogue, type Catalogue } from "./catalogue";
import { copyOf } from "./give";
import { writes } from "./queue";

const isSpeciesItem = (item: Item.Implementation): boolean => isSpecies(modelOfItem(item)?.kind ?? { type: "" });

const isGranted = (item: Item.Implementation): boolean => item.getFlag("fourfold", "granted") === true;

/** A species and what it brought. */
const innateOf = (actor: Actor.Implementation): string[] =>
  actor.items.filter((item) => isSpeciesItem(item) || isGranted(item)).flatMap(({ id }) => id ?? []);

/** What the creature has by itself, whatever its species. */
export function ownItems({ parent: actor, creature }: CreatureModel): RulesItem[] {
  const innate = innateOf(actor);
  return creature.items.filter(({ id }) => !innate.includes(id));
}

export const grantedCopies = (traits: RulesItem[], { sources }: Catalogue): object[] =>
  traits.flatMap(({ id, parameters }) => {
    const source = sources.get(id);
    return source ? [copyOf(source, { parameters }, true)] : [];
  });

/** Adds items among which is a species. The old one leaves last, so a write that fails loses nothing. */
export const replaceSpecies = (actor: Actor.Implementation, copies: object[]): Promise<void> =>
  writes.add(async () => {
    const old = innateOf(actor);
    await actor.createEmbeddedDocuments("Item", copies.map(unchecked));
    if (old.length) await actor.deleteEmbeddedDocuments("Item", old);
  });

/** Opens each granted trait that leaves the player a choice. */
export async function giveSpecies(
  source: Item.Implementation,
  species: RulesItem,
  receiver: CreatureModel,
  parameters: Json[],
): Promise<void> {
  const catalogue = await loadCatalogue(receiver.game);
  const grants = grantsOf(species, catalogue.entries, ownItems(receiver));
  const traits = grantedCopies(
    grants.map(({ item }) => item),
    catalogue,
  );
  await replaceSpecies(receiver.parent, [copyOf(source, { parameters, equipped: true }), ...traits]);
  for (const held of receiver.parent.items.filter(isGranted))
    if (grants.some(({ item, choices }) => choices.length && item.slug === modelOfItem(held)?.item?.slug))
      void held.sheet?.render(true);
}

/** However a creature's last species is deleted, its traits go with it. */
export function onItemDeleted(item: Item.Implementation, userId: string): void {
  const { actor } = item;
  if (!actor || userId !== game.user.id || !isSpeciesItem(item)) return;
  void writes.add(async () => {
    const orphans = actor.items.some(isSpeciesItem) ? [] : innateOf(actor);
    if (orphans.length) await actor.deleteEmbeddedDocuments("Item", orphans);
  });
}
