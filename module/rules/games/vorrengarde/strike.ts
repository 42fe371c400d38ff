import { missChanceOf, oddsOfAttack, type D20Attack } from "../../core/attack/d20";
import { trainingOf } from "../../core/attack/training";
import type { Being } from "../../core/being";
import { defenseOf } from "../../core/defense";
import { reason, remark, sum, type Reason } from "../../core/reasons";
import { bonusWithMarks, influencesOn, tagSet, type RollOptions } from "../../core/rolls/influences";
import { bestOf, perceptions, type Perception } from "../../core/rolls/senses";
import { text, word } from "../../core/text";
import type { Arms } from "./arms";
import { RULINGS } from "./rulings";

export type AttackOptions = RollOptions & { target?: number };

function tierOf(attacker: Being, nimble: boolean): Reason {
  const stat = nimble ? "dexterity" : "strength";
  return reason(word(stat), attacker.modifier(stat), "book");
}

function attackBy(attacker: Being, arms: Arms, seen: Perception, options: AttackOptions): D20Attack {
  const { world } = attacker;
  const { situation, gloom, unseen } = seen;
  const { dimAim, darkAim, baseDefense } = RULINGS;
  const influences = influencesOn(attacker, situation, options);
  if (gloom === "dim") influences.bonus.push(reason(word(gloom), -world.ruling(dimAim), world.from(dimAim)));
  if ((unseen || gloom === "dark") && world.ruling(darkAim))
    influences.disadvantages.push(remark(text(unseen ? "reason.unseen" : "reason.darkness"), world.from(darkAim)));
  const melee = arms.method === "melee";
  const deft = arms.finesse && attacker.modifier("dexterity") > attacker.modifier("strength");
  const guard = options.target === undefined ? situation.other : undefined;
  const assumed =
    options.target === undefined
      ? reason(text("reason.base"), world.ruling(baseDefense), world.from(baseDefense))
      : reason(text("reason.given"), options.target, "table");
  return {
    attacker,
    situation,
    influences,
    bonus: sum([tierOf(attacker, deft || !melee), ...trainingOf(attacker, situation), ...bonusWithMarks(influences)]),
    defense: guard ? defenseOf(guard, { tags: situation.tags, other: attacker }) : sum([assumed]),
    guarded: Boolean(guard),
    missChance: missChanceOf(attacker, situation),
    damage: {
      label: arms.dice,
      dice: arms.dice,
      variables: arms.item ? attacker.variablesWith(arms.item) : attacker.variables,
      type: arms.damageType,
      adds: melee ? [tierOf(attacker, deft && arms.finesseDamage)] : [],
    },
    remarks: seen.remarks,
  };
}

/** One attack on one target before it is rolled, by whichever sense gives the best chance. */
export function attackOn(attacker: Being, target: Being | undefined, arms: Arms, options: AttackOptions): D20Attack {
  const range = arms.method === "melee" ? "melee" : "ranged";
  const tags = tagSet(["attack", range, arms.damageType, ...arms.tags, ...options.tags]);
  const ways = perceptions(attacker, { tags, other: target, using: arms.item?.id ?? null }, options);
  return bestOf(
    ways.map((seen) => attackBy(attacker, arms, seen, options)),
    [oddsOfAttack, ({ bonus }) => bonus.total],
  );
}
