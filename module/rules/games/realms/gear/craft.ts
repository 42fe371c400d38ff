import type { CreatureSource } from "../../../core/world/creature-source";
import { Refusal } from "../../../core/values/errors";
import type { ItemType } from "../../../core/world/game";
import { rounded } from "../../../core/commands/purse";
import { GOODS_FIELDS, itemsInUse } from "../../../core/world/stock";
import { syntheticItem, validFields, type Item } from "../../../core/world/item";
import { text, word, type Text } from "../../../core/values/text";
import type { World } from "../../../core/world/world";
import { METAL_FIELDS } from "./fields";

const STUFFS = ["material", "metal"];

function stuffOf(item: Item, world: World, type: string): Item | undefined {
  const slug = item.fields[type];
  return typeof slug === "string" && slug ? world.entry(type, slug) : undefined;
}

function misfit(stuff: Item, item: Item): Text | undefined {
  const needs = stuff.fields.replaces === "leather" ? "leather" : "iron";
  const fits = item.type === "armor" ? item.fields.madeOf === needs : stuff.type in item.fields;
  const data = { stuff: stuff.name, item: item.name, needs: word(needs) };
  return fits ? undefined : text(`gear.misfit.${stuff.type}`, data);
}

export const craft: ItemType["craft"] = (stuff, item, world) => {
  const why = world.entry(stuff.type, stuff.slug) ? misfit(stuff, item) : text("gear.unknown", { stuff: stuff.name });
  if (why) throw new Refusal(why);
  // Feywood and a metal both stand in for iron, so the new one takes the other's place.
  return Object.fromEntries(
    STUFFS.filter((type) => type === stuff.type || item.fields[type]).map((type) => [
      type,
      type === stuff.type ? stuff.slug : "",
    ]),
  );
};

/** What every type that can be bought, carried and perhaps crafted shares. */
export const WARES: Pick<ItemType, "goods" | "problem"> = {
  goods(item, world) {
    const { price, pounds = 0 } = validFields(GOODS_FIELDS, item) ?? {};
    const stuff = stuffOf(item, world, "material") ?? stuffOf(item, world, "metal");
    const { priceFactor = 1, weightFactor = 1 } = validFields(METAL_FIELDS, stuff) ?? {};
    return {
      name: stuff ? text("gear.crafted", { item: item.name, stuff: stuff.name }) : item.name,
      price: price === undefined ? undefined : rounded(price * priceFactor),
      pounds: rounded(pounds * weightFactor),
    };
  },
  problem(item, world) {
    const [type, second] = STUFFS.filter((one) => item.fields[one]);
    if (!type) return undefined;
    if (second) return text("gear.both");
    const stuff = stuffOf(item, world, type);
    return stuff ? misfit(stuff, item) : text("gear.unknown", { stuff: String(item.fields[type]) });
  },
};

/** What an attack carries for the metal that strikes: the metal's own tag, and `silver` or `magic`. */
export function metalTags(item: Item, world: World): string[] {
  const metal = stuffOf(item, world, "metal");
  const countsAs = validFields(METAL_FIELDS, metal)?.countsAs;
  return metal ? [metal.slug, ...(countsAs ? [countsAs] : [])] : [];
}

/** The rules of what the gear in use is made of, each under the name of its material or metal. */
export function craftedItems(source: CreatureSource, world: World): Item[] {
  const made = itemsInUse(source, world.game.itemTypes).flatMap((item): Item[] => {
    const [material, metal] = STUFFS.map((type) => stuffOf(item, world, type));
    if (material) return misfit(material, item) ? [] : [material];
    const { bonus, against } = validFields(METAL_FIELDS, metal) ?? {};
    if (!metal || !bonus || misfit(metal, item)) return [];
    const foe = against ? [`other:${against}`] : [];
    const rule =
      item.type === "armor" ? { kind: "defense", if: foe } : { kind: "modifier", if: ["attack", metal.slug, ...foe] };
    return [syntheticItem(`${metal.slug}-${rule.kind}`, metal.name, "ruling", [{ ...rule, value: bonus }])];
  });
  return [...new Map(made.map((one) => [one.id, one])).values()];
}
