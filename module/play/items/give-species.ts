import { grantsOf, type Item as RulesItem, type Json } from "@fourfold/rules";
import type { CreatureModel } from "../../data/creature-model";
import { modelOfItem } from "../../data/item-model";
import { unchecked } from "../../data/write";
import { loadCatalogue, type Catalogue } from "./catalogue";
import { copyOf } from "./give";
import { writes } from "../writer/queue";
import { isGranted, innateOf } from "./species";

/** What the creature has by itself, whatever its species. */
export function ownItems({ parent: actor, source }: CreatureModel): RulesItem[] {
  const innate = innateOf(actor);
  return source.items.filter(({ id }) => !innate.includes(id));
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
