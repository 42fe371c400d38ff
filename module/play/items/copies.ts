import { stampOf, type StoredTrait } from "@fourfold/rules";
import { modelOfItem } from "../../data/item-model";
import { unchecked } from "../../data/write";

export const isTrait = (item: Item.Implementation): boolean => modelOfItem(item)?.kind.type === "trait";

export const storedOf = (item: Item.Implementation): StoredTrait => ({
  name: item.name,
  img: item.img,
  system: modelOfItem(item)?.stored ?? {},
});

/**
 * The fields that record a copy's compendium source and its stamp, a hash of the source at that time. A copy of a copy
 * inherits both.
 */
export const sourceFieldsOf = (source: Item.Implementation): object => ({
  "_stats.compendiumSource": source.pack ? source.uuid : source._stats.compendiumSource,
  "flags.fourfold.stamp": source.pack ? stampOf(storedOf(source)) : (source.getFlag("fourfold", "stamp") ?? ""),
});

/**
 * Stamps a trait that Foundry imports itself, without `give`. A trait saved into a compendium is an original, so its
 * stamp is removed.
 */
function stampImport(item: Item.Implementation): void {
  if (!isTrait(item)) return;
  const stamp = (value: string | null): void => void item.updateSource(unchecked({ "flags.fourfold.stamp": value }));
  if (item.pack && !item.parent) stamp(null);
  else if (item._stats.compendiumSource && typeof item.getFlag("fourfold", "stamp") !== "string")
    stamp(stampOf(storedOf(item)));
}

/**
 * The item types that rules look up by slug. A world item of such a type replaces the shipped item with the same slug.
 */
export const SLUG_TYPES = ["trait", "condition", "skill", "species", "material", "metal"];

/** Whether it is a copy of one of our entries, edited or not. */
export const isShipped = (item: Item.Implementation): boolean =>
  modelOfItem(item)?.stored.origin !== "homebrew" ||
  Boolean(item._stats.compendiumSource?.startsWith("Compendium.fourfold."));

/**
 * Traits with the same slug are the same trait, with two exceptions: a renamed copy of a shipped trait, and a homebrew
 * trait that happens to have a shipped trait's name.
 */
export function isSameTrait(one: Item.Implementation, other: Item.Implementation): boolean {
  if (!isTrait(one) || !isTrait(other) || modelOfItem(one)?.item?.slug !== modelOfItem(other)?.item?.slug) return false;
  const [own, alsoOwn] = [one, other].filter((item) => !isShipped(item));
  if (!own) return one.name === other.name;
  return Boolean(alsoOwn ?? modelOfItem(own)?.stored.slug);
}

export function registerImportStamps(): void {
  Hooks.on("preCreateItem", stampImport);
}
