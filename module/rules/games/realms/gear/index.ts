import { defenseOf } from "../../../core/attack/defense";
import type { Being } from "../../../core/being";
import type { ItemType } from "../../../core/game";
import { buy } from "../../../core/gear/commands";
import { coinsCommand, purseLine } from "../../../core/gear/purse";
import { GOODS_FIELDS } from "../../../core/gear/stock";
import type { Panel } from "../../../core/panel";
import { tagSet } from "../../../core/rolls/influences";
import { text, word } from "../../../core/text";
import { craft, WARES } from "./craft";
import { AMMUNITION_FIELDS, ARMOR_FIELDS, COINS, MATERIAL_FIELDS, METAL_FIELDS } from "./fields";
import { capacityOf, loadOf } from "./load";

export const GEAR_TYPES: Record<string, ItemType> = {
  armor: { ...WARES, fields: ARMOR_FIELDS, worn: true },
  shield: { ...WARES, fields: GOODS_FIELDS, worn: true },
  helmet: { ...WARES, fields: GOODS_FIELDS, worn: true },
  ammunition: { ...WARES, fields: AMMUNITION_FIELDS },
  goods: { ...WARES, fields: GOODS_FIELDS },
  material: { fields: MATERIAL_FIELDS, craft },
  metal: { fields: METAL_FIELDS, craft },
};

export const GEAR_COMMANDS = { buy, coins: coinsCommand(COINS) };

export function gearPanels(being: Being): Panel[] {
  const load = [
    { label: text("gear.load"), sum: loadOf(being) },
    { label: text("gear.capacity"), sum: capacityOf(being) },
  ];
  const defenses = being.world.game.damageTypes.map((type) => ({
    label: word(type),
    sum: defenseOf(being, { tags: tagSet(["attack", type]) }),
  }));
  return [
    { place: "main", tab: "gear", lines: [purseLine(being), ...load] },
    { place: "main", tab: "gear", title: text("gear.defenses"), lines: defenses },
  ];
}
