import type { Being } from "../../../core/being";
import { spendStock } from "../../../core/gear/commands";
import { countOf } from "../../../core/gear/stock";
import type { Item } from "../../../core/item";
import type { Resolver } from "../../../core/resolver";
import { text } from "../../../core/text";
import type { Arms } from "../attack/arms";
import { metalTags } from "./craft";
import { AMMUNITION_FIELDS } from "./fields";

/** Adds what a weapon is made of and what it shoots. One whose owner lists no ammunition for it shoots uncounted. */
export function loaded(resolver: Resolver, who: Being, weapon: Item, arms: Arms): Arms {
  const { creature, world } = who;
  if (!countOf(creature, weapon)) resolver.refuse(text("gear.noneLeft", { item: weapon.name }));
  const stacks = who
    .itemsOf("ammunition")
    .filter(({ fields }) => arms.method === "shooter" && fields.ammunition === weapon.fields.ammunition);
  const shot =
    stacks.find((one) => one.equipped && countOf(creature, one)) ?? stacks.find((one) => one.equipped) ?? stacks[0];
  const metal = metalTags(shot?.fields.metal ? shot : weapon, world);
  const tags = [...arms.tags, ...metal, ...(arms.weight ? [] : ["light-weapon"])];
  if (!shot) return { ...arms, tags };
  resolver.requireEquipped(shot);
  const { pain } = resolver.fieldsOf(shot, AMMUNITION_FIELDS);
  return { ...arms, tags, pain, painFrom: shot, costs: [...arms.costs, spendStock(resolver, who, shot)] };
}
