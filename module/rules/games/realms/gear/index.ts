import type { Subsystem } from "../../../core/subsystems/define-game";
import { measure } from "../../../core/values/fields";
import type { Panel } from "../../../core/values/panel";
import { tagSet } from "../../../core/values/tags";
import { text, word } from "../../../core/values/text";
import { defenseOf } from "../../../core/world/defense";
import type { ItemType } from "../../../core/world/game";
import type { PreparedCreature } from "../../../core/world/prepared-creature";
import { GOODS_FIELDS } from "../../../core/world/stock";
import { craft, craftedItems, WARES } from "./craft";
import { AMMUNITION_FIELDS, ARMOR_FIELDS, GEAR_RULINGS, MATERIAL_FIELDS, METAL_FIELDS } from "./fields";
import { encumbrance, capacityOf, loadOf } from "./load";

const GEAR_TYPES: Record<string, ItemType> = {
  armor: { ...WARES, fields: ARMOR_FIELDS, worn: true },
  shield: { ...WARES, fields: GOODS_FIELDS, worn: true },
  helmet: { ...WARES, fields: GOODS_FIELDS, worn: true },
  ammunition: { ...WARES, fields: AMMUNITION_FIELDS },
  goods: { ...WARES, fields: GOODS_FIELDS },
  material: { fields: MATERIAL_FIELDS, craft },
  metal: { fields: METAL_FIELDS, craft },
};

function gearPanels(creature: PreparedCreature): Panel[] {
  const load = [
    { label: text("gear.load"), sum: loadOf(creature) },
    { label: text("gear.capacity"), sum: capacityOf(creature) },
  ];
  const defenses = creature.world.game.damageTypes.map((type) => ({
    label: word(type),
    sum: defenseOf(creature, { tags: tagSet(["attack", type]) }),
  }));
  return [
    { place: "main", tab: "gear", lines: load },
    { place: "main", tab: "gear", title: text("gear.defenses"), lines: defenses },
  ];
}

const RULE_KINDS = { armorLoad: { most: measure() }, payload: { pounds: measure() } };

declare module "../../../core/world/traits/kinds" {
  interface RuleKinds {
    armorLoad: typeof RULE_KINDS.armorLoad;
    payload: typeof RULE_KINDS.payload;
  }
}

export const gear: Subsystem = {
  itemTypes: GEAR_TYPES,
  rulings: GEAR_RULINGS,
  ruleKinds: { armorLoad: { fields: RULE_KINDS.armorLoad }, payload: { fields: RULE_KINDS.payload } },
  innateItems: craftedItems,
  vitals: encumbrance,
  panels: gearPanels,
};
