import type { PreparedCreature } from "../../world/prepared-creature";
import { highestFirst, reason, type Reason } from "../../values/reasons";
import { numberRuling } from "../../values/rulings";
import type { Situation } from "../../world/traits/active-rule";

export const ATTACK_DIE = numberRuling("attackDie", 1, 0, 20);

/** Converts `attackDice` rules to bonuses, for games that attack with one d20. Only the best `in-all` rule counts. */
export function attackDiceBonuses(attacker: PreparedCreature, situation: Situation): Reason[] {
  const { world } = attacker;
  const bonuses = (totals: boolean): Reason[] =>
    attacker
      .rules("attackDice", situation)
      .filter(({ rule }) => (rule.counts === "in-all") === totals)
      .map((one) =>
        reason(one.item.name, one.amount(one.rule.value) * world.ruling(ATTACK_DIE), {
          ...one.provenance(),
          ...world.from(ATTACK_DIE),
        }),
      );
  const totals = bonuses(true).sort(highestFirst);
  return [...totals.slice(0, 1), ...bonuses(false)];
}
