import type { PreparedCreature } from "../../../core/world/prepared-creature";
import { rounded } from "../../../core/commands/purse";
import { countOf } from "../../../core/world/stock";
import type { Item } from "../../../core/world/item";
import { adjust, reason, sum, type Sum } from "../../../core/values/reasons";
import { text } from "../../../core/values/text";
import { GEAR_RULINGS } from "./fields";

export const armorOf = ({ inUse }: PreparedCreature): Item | undefined => inUse.find(({ type }) => type === "armor");

/** The weight that the creature carries, in pounds. */
export function loadOf(creature: PreparedCreature): Sum {
  const { source, world } = creature;
  const armor = armorOf(creature);
  const reasons = source.items.flatMap((item) => {
    const goods = world.game.itemTypes[item.type]?.goods?.(item, world);
    if (!goods) return [];
    const carried = reason(goods.name, rounded(goods.pounds * countOf(source, item)), "table");
    const eased = (item === armor ? creature.rules("armorLoad") : []).reduce(
      (suit, one) =>
        adjust(suit, (total) => Math.min(total, one.amount(one.rule.most)), one.item.name, one.provenance()),
      [reason("", goods.pounds, "table")],
    );
    return [carried, ...eased.slice(1).map((one) => ({ ...one, value: rounded(one.value ?? 0) }))];
  });
  const load = sum(reasons);
  return { ...load, total: rounded(load.total) };
}

/** The pounds that the creature can carry at full speed. */
export function capacityOf(creature: PreparedCreature): Sum {
  const { world } = creature;
  const each = world.ruling(GEAR_RULINGS.poundsPerStrength);
  const pounds = each * creature.score("strength").total;
  const own = reason(text("gear.perStrength", { each }), pounds, world.from(GEAR_RULINGS.poundsPerStrength));
  const payloads = creature.rules("payload").map((one) => one.reason(one.rule.pounds));
  return sum([own, ...payloads]);
}

export const encumbrance = (creature: PreparedCreature): string[] =>
  loadOf(creature).total > capacityOf(creature).total ? ["encumbered"] : [];
