import type { Being } from "../../../core/being";
import { rounded } from "../../../core/gear/purse";
import { countOf } from "../../../core/gear/stock";
import type { Item } from "../../../core/item";
import { adjust, reason, sum, type Sum } from "../../../core/reasons";
import { text } from "../../../core/text";
import { GEAR_RULINGS } from "./fields";

export const armorOf = ({ inUse }: Being): Item | undefined => inUse.find(({ type }) => type === "armor");

/** In pounds. */
export function loadOf(being: Being): Sum {
  const { creature, world } = being;
  const armor = armorOf(being);
  const reasons = creature.items.flatMap((item) => {
    const goods = world.game.itemTypes[item.type]?.goods?.(item, world);
    if (!goods) return [];
    const carried = reason(goods.name, rounded(goods.pounds * countOf(creature, item)), "table");
    const eased = (item === armor ? being.rules("armorLoad") : []).reduce(
      (suit, one) =>
        adjust(suit, (total) => Math.min(total, one.amount(one.rule.most)), one.item.name, one.provenance()),
      [reason("", goods.pounds, "table")],
    );
    return [carried, ...eased.slice(1).map((one) => ({ ...one, value: rounded(one.value ?? 0) }))];
  });
  const load = sum(reasons);
  return { ...load, total: rounded(load.total) };
}

/** The pounds that it carries at full speed. */
export function capacityOf(being: Being): Sum {
  const { world } = being;
  const each = world.ruling(GEAR_RULINGS.poundsPerStrength);
  const pounds = each * being.score("strength").total;
  const own = reason(text("gear.perStrength", { each }), pounds, world.from(GEAR_RULINGS.poundsPerStrength));
  const payloads = being.rules("payload").map((one) => one.reason(one.rule.pounds));
  return sum([own, ...payloads]);
}

export const burdens = (being: Being): string[] =>
  loadOf(being).total > capacityOf(being).total ? ["encumbered"] : [];
