import { stampOf, type StoredTrait } from "@fourfold/rules";
import { modelOfItem } from "../../data/item-model";
import { unchecked } from "../../data/write";

export const isTrait = (item: Item.Implementation): boolean => modelOfItem(item)?.kind.type === "trait";

export const storedOf = (item: Item.Implementation): StoredTrait => ({
  name: item.name,
  img: item.img,
  system: modelOfItem(item)?.stored ?? {},
});

/** Where a copy of `source` comes from, and how that read at the time. A copy of a copy inherits both. */
export const lineageOf = (source: Item.Implementation): object => ({
  "_stats.compendiumSource": source.pack ? source.uuid : source._stats.compendiumSource,
  "flags.fourfold.stamp": source.pack ? stampOf(storedOf(source)) : (source.getFlag("fourfold", "stamp") ?? ""),
});

/** Foundry's own import does not go through `give`. What goes into a compendium is an original, and loses its stamp. */
export function stampImport(item: Item.Implementation): void {
  if (!isTrait(item)) return;
  const stamp = (value: string | null): void => void item.updateSource(unchecked({ "flags.fourfold.stamp": value }));
  if (item.pack && !item.parent) stamp(null);
  else if (item._stats.compendiumSource && typeof item.getFlag("fourfold", "stamp") !== "string")
    stamp(stampOf(storedOf(item)));
}

/** The types that are looked up by slug, so that a world's own item stands in for a shipped one of the same slug. */
export const STANDS_IN = ["trait", "condition", "skill", "species", "material", "metal"];

/** Whether it is a copy of one of our entries, edited or not. */
export const isShipped = (item: Item.Implementation): boolean =>
  modelOfItem(item)?.stored.origin !== "homebrew" ||
  Boolean(item._stats.compendiumSource?.startsWith("Compendium.fourfold."));

/** Traits of one slug are one trait, but for a renamed copy of a shipped one, and homebrew that only shares its name. */
export function isSameTrait(one: Item.Implementation, other: Item.Implementation): boolean {
  if (!isTrait(one) || !isTrait(other) || modelOfItem(one)?.item?.slug !== modelOfItem(other)?.item?.slug) return false;
  const [own, alsoOwn] = [one, other].filter((item) => !isShipped(item));
  if (!own) return one.name === other.name;
  return Boolean(alsoOwn ?? modelOfItem(own)?.stored.slug);
}
