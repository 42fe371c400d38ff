import { grantsOf, isSpecies, text, type Json, type Item as RulesItem } from "@fourfold/rules";
import type { CreatureModel } from "../../data/creature-model";
import { modelOfItem } from "../../data/item-model";
import { saveContents } from "../history/edits";
import { tryAndNotify } from "../users/notify";
import { isOwnWrite } from "../writer/save-documents";
import { loadCatalogue, type Catalogue } from "./catalogue";
import { copyOf } from "./give";

const isSpeciesItem = (item: Item.Implementation): boolean => isSpecies(modelOfItem(item)?.kind ?? { type: "" });

const isGranted = (item: Item.Implementation): boolean => item.getFlag("fourfold", "granted") === true;

/** The creature's items, without its species and the traits that the species granted. */
export function ownItems({ parent: actor, source }: CreatureModel): RulesItem[] {
  const fromSpecies = speciesItems(actor).map(({ id }) => id);
  return source.items.filter(({ id }) => !fromSpecies.includes(id));
}

export const grantedCopies = (traits: RulesItem[], { sources }: Catalogue): object[] =>
  traits.flatMap(({ id, parameters }) => {
    const source = sources.get(id);
    return source ? [copyOf(source, { parameters }, true)] : [];
  });

/** The actor's species and the traits that it granted. */
export const speciesItems = (actor: Actor.Implementation): Item.Implementation[] =>
  actor.items.filter((item) => isSpeciesItem(item) || isGranted(item));

/** An item, and with a species the traits that it granted. */
export const withGranted = (item: Item.Implementation): Item.Implementation[] =>
  item.actor && isSpeciesItem(item) ? speciesItems(item.actor) : [item];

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
  await saveContents(receiver.parent, text("history.gained", { item: source.name }), {
    add: [copyOf(source, { parameters, equipped: true }), ...traits],
    remove: speciesItems(receiver.parent),
  });
  for (const held of receiver.parent.items.filter(isGranted))
    if (grants.some(({ item, choices }) => choices.length && item.slug === modelOfItem(held)?.item?.slug))
      void held.sheet?.render(true);
}

/** When a macro or a module deletes an actor's last species, also deletes the traits that it granted. */
function onItemDeleted(item: Item.Implementation, options: object, userId: string): void {
  const { actor } = item;
  if (
    !actor ||
    userId !== game.user.id ||
    isOwnWrite(options) ||
    !isSpeciesItem(item) ||
    actor.items.some(isSpeciesItem)
  )
    return;
  void tryAndNotify(() =>
    saveContents(actor, text("history.lost", { item: item.name }), { remove: speciesItems(actor) }),
  );
}

export function registerSpecies(): void {
  Hooks.on("deleteItem", onItemDeleted);
}
