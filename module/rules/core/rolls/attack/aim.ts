import { reason, remark, sum, type Reason } from "../../values/reasons";
import { flagRuling, numberRuling } from "../../values/rulings";
import { tagSet } from "../../values/tags";
import { text, word } from "../../values/text";
import type { PreparedCreature } from "../../world/prepared-creature";
import { bonusWithMarks, modifiersOn, type TargetOptions } from "../modifiers";
import { perceptions, type Perception } from "../senses";
import { ARMS_RULINGS, type Arms } from "./arms";
import { bestAttack, defenseFacing, type D20Attack } from "./d20";
import { attackDiceBonuses } from "./training";

export const AIM_RULINGS = {
  ...ARMS_RULINGS,
  baseDefense: numberRuling("baseDefense", 10, 0, 100),
  dimAim: numberRuling("dimAim", 2, 0, 20),
  darkAim: flagRuling("darkAim", true),
};

/** A weapon, with the game's bonuses to hit and to damage. */
export interface Aimed extends Arms {
  toHit: Reason[];
  toDamage: Reason[];
}

export const baseDefense = ({ world }: PreparedCreature): Reason =>
  reason(text("reason.base"), world.ruling(AIM_RULINGS.baseDefense), world.from(AIM_RULINGS.baseDefense));

function attackBy(attacker: PreparedCreature, arms: Aimed, seen: Perception, options: TargetOptions): D20Attack {
  const { world } = attacker;
  const { situation, poorLight, unseen } = seen;
  const { dimAim, darkAim } = AIM_RULINGS;
  const modifiers = modifiersOn(attacker, situation, options);
  if (poorLight === "dim") modifiers.bonus.push(reason(word(poorLight), -world.ruling(dimAim), world.from(dimAim)));
  if ((unseen || poorLight === "dark") && world.ruling(darkAim))
    modifiers.disadvantages.push(remark(text(unseen ? "reason.unseen" : "reason.darkness"), world.from(darkAim)));
  return {
    attacker,
    situation,
    modifiers,
    bonus: sum([...arms.toHit, ...attackDiceBonuses(attacker, situation), ...bonusWithMarks(modifiers, situation)]),
    ...defenseFacing(attacker, situation, options, baseDefense(attacker)),
    damage: {
      label: arms.dice,
      dice: arms.dice,
      variables: attacker.variablesWith(arms.item),
      type: arms.damageType,
      adds: arms.toDamage,
    },
    remarks: seen.remarks,
  };
}

/** Sets up an attack on one target, using the sense that gives the best odds. */
export function aimAt(
  attacker: PreparedCreature,
  target: PreparedCreature | undefined,
  arms: Aimed,
  options: TargetOptions,
): D20Attack {
  const range = arms.method === "melee" ? "melee" : "ranged";
  const tags = tagSet(["attack", range, arms.damageType, ...arms.tags, ...options.tags]);
  const senses = perceptions(attacker, { tags, other: target, using: arms.item?.id ?? null }, options);
  return bestAttack(senses.map((seen) => attackBy(attacker, arms, seen, options)));
}
