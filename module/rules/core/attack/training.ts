import type { Being } from "../being";
import { highestFirst, reason, type Reason } from "../reasons";
import { numberRuling } from "../rulings";
import type { Situation } from "../traits/active-rule";

export const ATTACK_DIE = numberRuling("attackDie", 1, 0, 20);

/** What rules that give attack dice add to an attack with one d20. Of those that set a total, the best counts. */
export function trainingOf(attacker: Being, situation: Situation): Reason[] {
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
