import { slugOf } from "@fourfold/rules";
import { modelOfItem } from "../../data/item-model";
import { isOtherGamesPack } from "../../data/settings";
import { t } from "../../data/localize";
import { unchecked } from "../../data/write";
import { everyCreature } from "../creatures/lookup";
import { isShipped, STANDS_IN } from "./copies";
import { notify } from "../users/notify";

// Rules, bearers and cards know an item by its slug. A blank one is read from the name, so it is stored before the name changes.

const slugNow = (item: Item.Implementation): string => modelOfItem(item)?.item?.slug ?? slugOf(item.name);
const typeOf = (item: Item.Implementation): string => modelOfItem(item)?.kind.type ?? "";
const rivalsOf = (item: Item.Implementation): Item.Implementation[] =>
  item.parent || item.pack ? [] : game.items.filter(({ id, type }) => id !== item.id && type === item.type);

/** The names of our entries of its type, by slug. */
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

/** Nothing if the name's own slug is free, and so can stay blank. */
async function freeSlug(item: Item.Implementation, name: string): Promise<string | undefined> {
  const wanted = slugOf(name);
  if (item.parent || !wanted || !STANDS_IN.includes(typeOf(item))) return undefined;
  const shipped = await shippedNames(item);
  const taken = new Set([...shipped.keys(), ...rivalsOf(item).map(slugNow)]);
  if (!taken.has(wanted)) return undefined;
  let count = 2;
  while (taken.has(`${wanted}-${count}`)) count++;
  const slug = `${wanted}-${count}`;
  if (shipped.has(wanted)) notify("info", t("homebrew.namesake", { name, slug, wanted }));
  return slug;
}

/** A new item is called after its type, as "Condition" or "Condition (2)", until it is given a name. */
function isUnnamed(item: Item.Implementation): boolean {
  const slug = slugNow(item);
  if (slug.replace(/-\d+$/, "") !== slugOf(game.i18n.localize(`TYPES.Item.${item.type}`))) return false;
  if (typeOf(item) !== "condition") return true;
  const creatures = everyCreature().map(({ source }) => source);
  const items = [...game.items.contents.map((one) => modelOfItem(one)?.item), ...creatures.flatMap((one) => one.items)];
  const isNamed = JSON.stringify(items).includes(`"condition":"${slug}"`);
  return !isNamed && !creatures.some(({ conditions }) => conditions.some(({ id }) => id === slug));
}

/** Makes a copy an item of its own, which stands in for no other. */
const forked = async (item: Item.Implementation, name: string): Promise<object> => ({
  "system.slug": (await freeSlug(item, name)) ?? slugOf(name),
  "system.origin": "homebrew",
  "_stats.compendiumSource": null,
});

/** What a new item stores besides, so that it replaces no other by accident. */
export async function identityOnCreate(item: Item.Implementation): Promise<object> {
  if (!modelOfItem(item)?.stored.slug) {
    const slug = await freeSlug(item, item.name);
    return slug ? { "system.slug": slug } : {};
  }
  if (!STANDS_IN.includes(typeOf(item))) return {};
  const original = isShipped(item) ? (await shippedNames(item)).get(slugNow(item)) : undefined;
  const names = original
    ? [original]
    : rivalsOf(item).flatMap((one) => (slugNow(one) === slugNow(item) ? one.name : []));
  // A duplicate, or a copy that comes under another name.
  return names.some((name) => name !== item.name) ? forked(item, item.name) : {};
}

async function slugOnRename(item: Item.Implementation, name: string): Promise<object> {
  if (STANDS_IN.includes(typeOf(item)) && isShipped(item))
    // On a creature it keeps its slug, since others' rules may ask for that.
    return item.parent ? { "system.origin": "homebrew" } : forked(item, name);
  return { "system.slug": isUnnamed(item) ? ((await freeSlug(item, name)) ?? "") : slugNow(item) };
}

/** What an update stores besides, so that a new name cuts nothing off, and an edited copy no longer claims the Book. */
export async function identityOnUpdate(item: Item.Implementation, changed: object): Promise<object> {
  const at = (path: string): unknown => foundry.utils.getProperty(changed, path);
  const [stored, name, slug, rules] = [modelOfItem(item)?.stored, at("name"), at("system.slug"), at("system.rules")];
  // A refresh, or a drop that replaces the item, brings a stamp and a whole identity.
  if (!stored || at("flags.fourfold.stamp") !== undefined) return {};
  const newName = typeof name === "string" ? name : item.name;
  const edited =
    rules !== undefined && JSON.stringify(rules) !== JSON.stringify(stored.rules) && at("system.origin") === undefined;
  const origin = edited && STANDS_IN.includes(typeOf(item)) ? { "system.origin": "homebrew" } : {};
  if (slug === "" && stored.slug) return { ...origin, "system.slug": (await freeSlug(item, newName)) ?? "" };
  const renamed = newName !== item.name && (slug ?? stored.slug) === stored.slug;
  return { ...origin, ...(renamed && (await slugOnRename(item, newName))) };
}
