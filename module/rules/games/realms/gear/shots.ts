import type { PreparedCreature } from "../../../core/world/prepared-creature";
import { ammunitionFor } from "../../../core/commands/ammunition";
import { spendStock } from "../../../core/commands/buy";
import { countOf } from "../../../core/world/stock";
import type { Item } from "../../../core/world/item";
import type { Resolver } from "../../../core/rolls/resolver";
import { text } from "../../../core/values/text";
import type { Arms } from "../attack/arms";
import { metalTags } from "./craft";
import { AMMUNITION_FIELDS } from "./fields";

/** Adds a weapon's metal tags to an attack, and its ammunition's Pain and cost. */
export function withMetalAndAmmunition(resolver: Resolver, who: PreparedCreature, weapon: Item, arms: Arms): Arms {
  const { source, world } = who;
  if (!countOf(source, weapon)) resolver.refuse(text("gear.noneLeft", { item: weapon.name }));
  const shot = arms.method === "shooter" ? ammunitionFor(resolver, weapon) : undefined;
  const metal = metalTags(shot?.fields.metal ? shot : weapon, world);
  const tags = [...arms.tags, ...metal, ...(arms.weight ? [] : ["light-weapon"])];
  if (!shot) return { ...arms, tags };
  const { pain } = resolver.fieldsOf(shot, AMMUNITION_FIELDS);
  return { ...arms, tags, pain, painFrom: shot, costs: [...arms.costs, spendStock(resolver, who, shot)] };
}
