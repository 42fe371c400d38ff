import type { PreparedCreature } from "../../world/prepared-creature";
import { highestFirst, reason, type Reason } from "../../values/reasons";
import { numberRuling } from "../../values/rulings";
import type { Situation } from "../../world/traits/active-rule";

export const ATTACK_DIE = numberRuling("attackDie", 1, 0, 20);

/** What rules that give attack dice add to an attack with one d20. Of those that set a total, the best counts. */
export function trainingOf(attacker: PreparedCreature, situation: Situation): Reason[] {
  const { world } = attacker;
  const worth = (totals: boolean): Reason[] =>
    attacker
      .rules("attackDice", situation)
      .filter(({ rule }) => (rule.counts === "in-all") === totals)
      .map((one) =>
        reason(one.item.name, one.amount(one.rule.value) * world.ruling(ATTACK_DIE), {
          ...one.provenance(),
          ...world.from(ATTACK_DIE),
        }),
      );
  const totals = worth(true).sort(highestFirst);
  return [...totals.slice(0, 1), ...worth(false)];
}
