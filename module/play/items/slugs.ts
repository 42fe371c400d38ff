import { slugOf } from "@fourfold/rules";
import { modelOfItem } from "../../data/item-model";
import { isOtherGamesPack } from "../../data/settings";
import { t } from "../../data/localize";
import { unchecked } from "../../data/write";
import { everyCreature } from "../creatures/lookup";
import { isShipped, SLUG_TYPES } from "./copies";
import { notify } from "../users/notify";

// Rules, creatures and cards refer to an item by its slug. A blank slug is derived from the name, so it must be stored
// before the name changes.

const slugNow = (item: Item.Implementation): string => modelOfItem(item)?.item?.slug ?? slugOf(item.name);
const typeOf = (item: Item.Implementation): string => modelOfItem(item)?.kind.type ?? "";
const siblingsOf = (item: Item.Implementation): Item.Implementation[] =>
  item.parent || item.pack ? [] : game.items.filter(({ id, type }) => id !== item.id && type === item.type);

/** The names of the entries of this item's type in our compendia, by slug. */
async function shippedNames({ type }: Item.Implementation): Promise<Map<unknown, unknown>> {
  const packs = game.packs.filter(
    ({ documentName, collection, metadata }) =>
      documentName === "Item" && collection.startsWith("fourfold.") && !isOtherGamesPack(metadata),
  );
  const indexes = await Promise.all(packs.map((pack) => pack.getIndex(unchecked({ fields: ["system.slug"] }))));
  const { getProperty } = foundry.utils;
  const entries = indexes.flatMap(({ contents }) => contents.filter((entry) => getProperty(entry, "type") === type));
  return new Map(entries.map((entry) => [getProperty(entry, "system.slug"), entry.name]));
}

/**
 * A numbered slug that no other item uses. Undefined if the name's own slug is free, so that the field can stay blank.
 */
async function freeSlug(item: Item.Implementation, name: string): Promise<string | undefined> {
  const wanted = slugOf(name);
  if (item.parent || !wanted || !SLUG_TYPES.includes(typeOf(item))) return undefined;
  const shipped = await shippedNames(item);
  const taken = new Set([...shipped.keys(), ...siblingsOf(item).map(slugNow)]);
  if (!taken.has(wanted)) return undefined;
  let count = 2;
  while (taken.has(`${wanted}-${count}`)) count++;
  const slug = `${wanted}-${count}`;
  if (shipped.has(wanted)) notify("info", t("homebrew.namesake", { name, slug, wanted }));
  return slug;
}

/** Whether the item still has a default name, such as "Condition (2)", and nothing refers to it by that name. */
function isUnnamed(item: Item.Implementation): boolean {
  const slug = slugNow(item);
  if (slug.replace(/-\d+$/, "") !== slugOf(game.i18n.localize(`TYPES.Item.${item.type}`))) return false;
  if (typeOf(item) !== "condition") return true;
  const creatures = everyCreature().map(({ source }) => source);
  const items = [...game.items.contents.map((one) => modelOfItem(one)?.item), ...creatures.flatMap((one) => one.items)];
  const isNamed = JSON.stringify(items).includes(`"condition":"${slug}"`);
  return !isNamed && !creatures.some(({ conditions }) => conditions.some(({ id }) => id === slug));
}

/** The changes that turn a copy into a separate homebrew item, so that it no longer replaces its original. */
const asSeparateItem = async (item: Item.Implementation, name: string): Promise<object> => ({
  "system.slug": (await freeSlug(item, name)) ?? slugOf(name),
  "system.origin": "homebrew",
  "_stats.compendiumSource": null,
});

/** Extra data for a new world item, so that its slug does not replace another item by accident. */
export async function slugChangesOnCreate(item: Item.Implementation): Promise<object> {
  if (!modelOfItem(item)?.stored.slug) {
    const slug = await freeSlug(item, item.name);
    return slug ? { "system.slug": slug } : {};
  }
  if (!SLUG_TYPES.includes(typeOf(item))) return {};
  const original = isShipped(item) ? (await shippedNames(item)).get(slugNow(item)) : undefined;
  const names = original
    ? [original]
    : siblingsOf(item).flatMap((one) => (slugNow(one) === slugNow(item) ? one.name : []));
  // The same slug under another name means a duplicate or a renamed copy.
  return names.some((name) => name !== item.name) ? asSeparateItem(item, item.name) : {};
}

async function slugOnRename(item: Item.Implementation, name: string): Promise<object> {
  if (SLUG_TYPES.includes(typeOf(item)) && isShipped(item))
    // A copy on a creature keeps its slug, because other items' rules may refer to it.
    return item.parent ? { "system.origin": "homebrew" } : asSeparateItem(item, name);
  return { "system.slug": isUnnamed(item) ? ((await freeSlug(item, name)) ?? "") : slugNow(item) };
}

/**
 * Extra changes for an update. A renamed item keeps its slug, so references to it still work. An item whose rules are
 * edited becomes homebrew.
 */
export async function slugChangesOnUpdate(item: Item.Implementation, changed: object): Promise<object> {
  const at = (path: string): unknown => foundry.utils.getProperty(changed, path);
  const [stored, name, slug, rules] = [modelOfItem(item)?.stored, at("name"), at("system.slug"), at("system.rules")];
  // A refresh, or a drop that replaces the item, sets the stamp and brings its own slug and origin.
  if (!stored || at("flags.fourfold.stamp") !== undefined) return {};
  const newName = typeof name === "string" ? name : item.name;
  const edited =
    rules !== undefined && JSON.stringify(rules) !== JSON.stringify(stored.rules) && at("system.origin") === undefined;
  const origin = edited && SLUG_TYPES.includes(typeOf(item)) ? { "system.origin": "homebrew" } : {};
  if (slug === "" && stored.slug) return { ...origin, "system.slug": (await freeSlug(item, newName)) ?? "" };
  const renamed = newName !== item.name && (slug ?? stored.slug) === stored.slug;
  return { ...origin, ...(renamed && (await slugOnRename(item, newName))) };
}
