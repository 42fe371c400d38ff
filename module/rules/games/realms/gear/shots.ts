import type { Being } from "../../../core/being";
import { ammunitionFor } from "../../../core/gear/ammunition";
import { spendStock } from "../../../core/gear/commands";
import { countOf } from "../../../core/gear/stock";
import type { Item } from "../../../core/item";
import type { Resolver } from "../../../core/resolver";
import { text } from "../../../core/text";
import type { Arms } from "../attack/arms";
import { metalTags } from "./craft";
import { AMMUNITION_FIELDS } from "./fields";

/** Adds what a weapon is made of and what it shoots. */
export function loaded(resolver: Resolver, who: Being, weapon: Item, arms: Arms): Arms {
  const { creature, world } = who;
  if (!countOf(creature, weapon)) resolver.refuse(text("gear.noneLeft", { item: weapon.name }));
  const shot = arms.method === "shooter" ? ammunitionFor(resolver, weapon) : undefined;
  const metal = metalTags(shot?.fields.metal ? shot : weapon, world);
  const tags = [...arms.tags, ...metal, ...(arms.weight ? [] : ["light-weapon"])];
  if (!shot) return { ...arms, tags };
  const { pain } = resolver.fieldsOf(shot, AMMUNITION_FIELDS);
  return { ...arms, tags, pain, painFrom: shot, costs: [...arms.costs, spendStock(resolver, who, shot)] };
}
