import { weaponActions } from "../../../core/sheets/attack-actions";
import { plainGoods as goods } from "../../../core/world/stock";
import type { Part } from "../../../core/define-game";
import { checkLineOfEffect } from "../line-of-effect";
import { AMMUNITION_FIELDS, WEAPON_FIELDS } from "./arms";
import { attack } from "./command";
import { blowOfMercy } from "./mercy";
import { ATTACK_RULINGS } from "./rulings";
import { attackPanel } from "./sheet";
import { readAttack } from "./typed";

export const attacks: Part = {
  commands: { attack, blowOfMercy },
  rulings: ATTACK_RULINGS,
  itemTypes: {
    weapon: { fields: WEAPON_FIELDS, wielded: true, goods, actions: weaponActions },
    ammunition: { fields: AMMUNITION_FIELDS, goods },
  },
  checkTarget: checkLineOfEffect,
  derivedTags: ["primary", "secondary"],
  readAttack,
  panels: (creature) => [attackPanel(creature)],
};
