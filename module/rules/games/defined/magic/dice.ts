import type { PreparedCreature } from "../../../core/world/prepared-creature";
import { evaluate, type Variables } from "../../../core/values/formula/evaluate";
import { remark, totalOf, type Reason } from "../../../core/values/reasons";
import { text } from "../../../core/values/text";
import type { Situation } from "../../../core/world/traits/active-rule";
import { pmaOf, proficiencyOnDice } from "./caster";

const SIZES = [2, 3, 4, 6, 8, 10, 12];
const D4 = SIZES.indexOf(4);

/**
 * Steps each die in a formula up or down in size, but not down past a d4. A die outside `SIZES`, such as a d20, stays
 * the same.
 */
export const steppedDice = (formula: string, steps: number): string =>
  formula.replace(/(?<![a-z.@])d(\d+)/gi, (die, sides: string) => {
    const place = SIZES.indexOf(Number(sides));
    return place < 0 ? die : `d${SIZES[Math.max(Math.min(place, D4), Math.min(SIZES.length - 1, place + steps))]}`;
  });

export interface SpellDice {
  dice: string;
  /** The formula for display. If it is a plain sum, its dice counts are worked out, as in "5d6". */
  label: string;
  variables: Variables;
  adds: Reason[];
  remarks: Reason[];
}

/** A spell's dice as this caster rolls them. */
export function spellDice(
  caster: PreparedCreature,
  formula: string,
  variables: Variables,
  situation: Situation,
  addsPma: boolean,
): SpellDice {
  // A `diceCategory` rule applies to spells only if it names the `spell` tag. The others are for weapons.
  const steps = caster
    .rules("diceCategory", situation)
    .filter(({ rule }) => [...rule.if, ...rule.any].includes("spell"))
    .map((one) => one.reason(one.rule.value));
  const dice = steppedDice(formula, totalOf(steps));
  const terms: string[] = [];
  let count = 0;
  let most = 0;
  const flat = evaluate(dice, variables, (many, sides) => {
    terms.push(`${many}d${sides}`);
    count += many;
    most += many * sides;
    return 0;
  });
  const plainSum = evaluate(dice, variables, (many, sides) => many * sides) === flat + most;
  return {
    dice,
    label: plainSum ? [...terms, ...(flat || !terms.length ? [flat] : [])].join(" + ").replace("+ -", "− ") : dice,
    variables,
    adds: [proficiencyOnDice(caster, count), ...(addsPma ? [pmaOf(caster)] : [])],
    remarks: (dice === formula ? [] : steps).map(({ label, value: _value, ...from }) =>
      remark(text("magic.stepped", { source: label }), from),
    ),
  };
}
