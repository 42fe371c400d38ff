import type { Part } from "../../../core/parts";
import { goods } from "../armor";
import { WEAPON_FIELDS } from "./arms";
import { attack } from "./command";
import { blowOfMercy } from "./mercy";
import { ATTACK_RULINGS } from "./rulings";
import { attackPanel, weaponActions } from "./sheet";
import { readAttack } from "./typed";

export const attacks: Part = {
  commands: { attack, blowOfMercy },
  rulings: ATTACK_RULINGS,
  itemTypes: { weapon: { fields: WEAPON_FIELDS, wielded: true, goods, actions: weaponActions } },
  derivedTags: ["primary", "secondary"],
  readAttack,
  panels: (being) => [attackPanel(being)],
};
