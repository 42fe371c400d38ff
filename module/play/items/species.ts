import type { Item as RulesItem } from "@fourfold/rules";
import { grantsOf, isSpecies, type Json } from "@fourfold/rules";
import type { CreatureModel } from "../../data/creature-model";
import { modelOfItem } from "../../data/item-model";
import { unchecked } from "../../data/write";
import { writes } from "../writer/queue";
import { loadCatalogue, type Catalogue } from "./catalogue";
import { copyOf } from "./give";

const isSpeciesItem = (item: Item.Implementation): boolean => isSpecies(modelOfItem(item)?.kind ?? { type: "" });

const isGranted = (item: Item.Implementation): boolean => item.getFlag("fourfold", "granted") === true;

/** The ids of the actor's species and of the traits that it granted. */
const speciesItemIds = (actor: Actor.Implementation): string[] =>
  actor.items.filter((item) => isSpeciesItem(item) || isGranted(item)).flatMap(({ id }) => id ?? []);

/** The creature's items, without its species and the traits that the species granted. */
export function ownItems({ parent: actor, source }: CreatureModel): RulesItem[] {
  const fromSpecies = speciesItemIds(actor);
  return source.items.filter(({ id }) => !fromSpecies.includes(id));
}

export const grantedCopies = (traits: RulesItem[], { sources }: Catalogue): object[] =>
  traits.flatMap(({ id, parameters }) => {
    const source = sources.get(id);
    return source ? [copyOf(source, { parameters }, true)] : [];
  });

/** Adds `copies`, which include a new species. The old species is deleted last, so a failed write loses nothing. */
export const replaceSpecies = (actor: Actor.Implementation, copies: object[]): Promise<void> =>
  writes.add(async () => {
    const old = speciesItemIds(actor);
    await actor.createEmbeddedDocuments("Item", copies.map(unchecked));
    if (old.length) await actor.deleteEmbeddedDocuments("Item", old);
  });

/** Gives a species and its traits, then opens the sheet of each trait that has a choice to make. */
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

/** When an actor's last species is deleted, by any means, also deletes the traits that it granted. */
function onItemDeleted(item: Item.Implementation, userId: string): void {
  const { actor } = item;
  if (!actor || userId !== game.user.id || !isSpeciesItem(item)) return;
  void writes.add(async () => {
    const orphans = actor.items.some(isSpeciesItem) ? [] : speciesItemIds(actor);
    if (orphans.length) await actor.deleteEmbeddedDocuments("Item", orphans);
  });
}

export function registerSpecies(): void {
  Hooks.on("deleteItem", (item, _options, userId) => onItemDeleted(item, userId));
}
