import type { CreatureSource } from "../../../core/world/creature-source";
import { Refusal } from "../../../core/values/errors";
import type { ItemType } from "../../../core/world/game";
import { rounded } from "../../../core/commands/purse";
import { GOODS_FIELDS, itemsInUse } from "../../../core/world/stock";
import { syntheticItem, validFields, type Item } from "../../../core/world/item";
import { text, word, type Text } from "../../../core/values/text";
import type { World } from "../../../core/world/world";
import { METAL_FIELDS } from "./fields";

const MATERIAL_TYPES = ["material", "metal"];

function materialOf(item: Item, world: World, type: string): Item | undefined {
  const slug = item.fields[type];
  return typeof slug === "string" && slug ? world.entry(type, slug) : undefined;
}

function whyIncompatible(substance: Item, item: Item): Text | undefined {
  const needs = substance.fields.replaces === "leather" ? "leather" : "iron";
  const fits = item.type === "armor" ? item.fields.madeOf === needs : substance.type in item.fields;
  const data = { stuff: substance.name, item: item.name, needs: word(needs) };
  return fits ? undefined : text(`gear.misfit.${substance.type}`, data);
}

export const craft: ItemType["craft"] = (substance, item, world) => {
  const why = world.entry(substance.type, substance.slug)
    ? whyIncompatible(substance, item)
    : text("gear.unknown", { stuff: substance.name });
  if (why) throw new Refusal(why);
  // An item has one material or one metal, so the new one clears the other. Feywood, for example, replaces iron as a
  // metal does.
  return Object.fromEntries(
    MATERIAL_TYPES.filter((type) => type === substance.type || item.fields[type]).map((type) => [
      type,
      type === substance.type ? substance.slug : "",
    ]),
  );
};

/** The `goods` and `problem` of every item type that can be bought, carried and perhaps crafted. */
export const WARES: Pick<ItemType, "goods" | "problem"> = {
  goods(item, world) {
    const { price, pounds = 0 } = validFields(GOODS_FIELDS, item) ?? {};
    const substance = materialOf(item, world, "material") ?? materialOf(item, world, "metal");
    const { priceFactor = 1, weightFactor = 1 } = validFields(METAL_FIELDS, substance) ?? {};
    return {
      name: substance ? text("gear.crafted", { item: item.name, stuff: substance.name }) : item.name,
      price: price === undefined ? undefined : rounded(price * priceFactor),
      pounds: rounded(pounds * weightFactor),
    };
  },
  problem(item, world) {
    const [type, second] = MATERIAL_TYPES.filter((one) => item.fields[one]);
    if (!type) return undefined;
    if (second) return text("gear.both");
    const substance = materialOf(item, world, type);
    return substance ? whyIncompatible(substance, item) : text("gear.unknown", { stuff: String(item.fields[type]) });
  },
};

/** The tags that a weapon's metal gives its attacks: the metal's slug, and `silver` or `magic` if it counts as one. */
export function metalTags(item: Item, world: World): string[] {
  const metal = materialOf(item, world, "metal");
  const countsAs = validFields(METAL_FIELDS, metal)?.countsAs;
  return metal ? [metal.slug, ...(countsAs ? [countsAs] : [])] : [];
}

/** Items that carry the rules of the materials and metals of the gear in use. */
export function craftedItems(source: CreatureSource, world: World): Item[] {
  const made = itemsInUse(source, world.game.itemTypes).flatMap((item): Item[] => {
    const [material, metal] = MATERIAL_TYPES.map((type) => materialOf(item, world, type));
    if (material) return whyIncompatible(material, item) ? [] : [material];
    const { bonus, against } = validFields(METAL_FIELDS, metal) ?? {};
    if (!metal || !bonus || whyIncompatible(metal, item)) return [];
    const foe = against ? [`other:${against}`] : [];
    const rule =
      item.type === "armor" ? { kind: "defense", if: foe } : { kind: "modifier", if: ["attack", metal.slug, ...foe] };
    return [syntheticItem(`${metal.slug}-${rule.kind}`, metal.name, "ruling", [{ ...rule, value: bonus }])];
  });
  return [...new Map(made.map((one) => [one.id, one])).values()];
}
