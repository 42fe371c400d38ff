import { defenseOf } from "../../../core/world/defense";
import type { PreparedCreature } from "../../../core/world/prepared-creature";
import type { ItemType } from "../../../core/world/game";
import { buy } from "../../../core/commands/gear/commands";
import { coinsCommand, purseLine } from "../../../core/commands/gear/purse";
import { GOODS_FIELDS } from "../../../core/world/stock";
import type { Panel } from "../../../core/rolls/panel";
import { tagSet } from "../../../core/rolls/modifiers";
import { text, word } from "../../../core/values/text";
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

export function gearPanels(creature: PreparedCreature): Panel[] {
  const load = [
    { label: text("gear.load"), sum: loadOf(creature) },
    { label: text("gear.capacity"), sum: capacityOf(creature) },
  ];
  const defenses = creature.world.game.damageTypes.map((type) => ({
    label: word(type),
    sum: defenseOf(creature, { tags: tagSet(["attack", type]) }),
  }));
  return [
    { place: "main", tab: "gear", lines: [purseLine(creature), ...load] },
    { place: "main", tab: "gear", title: text("gear.defenses"), lines: defenses },
  ];
}
