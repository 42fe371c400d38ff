import { choice, decimal, entryOf, initially, integer, optional, wordOf } from "../../../core/values/fields";
import { AMMUNITION } from "../../../core/commands/ammunition";
import { GOODS_FIELDS } from "../../../core/world/stock";
import { fixedRuling, numberRuling } from "../../../core/values/rulings";
import { STATS } from "../scores";

export const GEAR_RULINGS = {
  poundsPerStrength: numberRuling("poundsPerStrength", 10, 1, 1000),
  metals: fixedRuling("metals"),
  armorFigures: fixedRuling("armorFigures"),
  ammunition: fixedRuling("ammunition"),
};

/** The value of each coin in silver bits. */
export const COINS = { silverBit: 1, ironBit: 0.01, copperBit: 0.1, goldPiece: 20, platinumRod: 100 };

const factor = initially(1, decimal(0, 1000));
const metal = optional(entryOf("metal"));

export const WEAPON_GOODS = { ammunition: optional(AMMUNITION), metal, ...GOODS_FIELDS };

export const AMMUNITION_FIELDS = {
  ...WEAPON_GOODS,
  ammunition: initially("arrow", AMMUNITION),
  pain: initially(1, integer(0, 100)),
};

export const ARMOR_FIELDS = {
  base: initially(9, integer(0, 100)),
  stat: initially("agility", choice(STATS)),
  share: initially("all", choice(["all", "half", "none"])),
  madeOf: initially("leather", choice(["leather", "iron", "other"])),
  material: optional(entryOf("material")),
  metal,
  ...GOODS_FIELDS,
};

export const MATERIAL_FIELDS = {
  replaces: initially("leather", choice(["leather", "iron"])),
  priceFactor: factor,
  weightFactor: factor,
};

export const METAL_FIELDS = {
  bonus: initially(0, integer(-20, 20)),
  against: optional(wordOf("tag")),
  countsAs: optional(choice(["silver", "magic"])),
  priceFactor: factor,
  weightFactor: factor,
};
