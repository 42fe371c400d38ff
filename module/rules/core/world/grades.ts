import type { PreparedCreature } from "./prepared-creature";
import type { Grade } from "../values/damage-types";
import { text, word, type Text } from "../values/text";
import type { ActiveRule, Situation } from "./traits/active-rule";

/** A creature's grade against damage, such as resistance, with the rule that gives it. */
export interface HeldGrade {
  /** Undefined if a `gradeShift` rule removed the grade. */
  grade: Grade | undefined;
  source: ActiveRule<"grade">;
  shifted: boolean;
  label: Text;
}

/** A creature's grades against the damage types among the situation's tags. */
export function gradesIn(creature: PreparedCreature, situation: Situation): HeldGrade[] {
  const shifts = creature.rules("gradeShift", situation);
  return creature
    .rules("grade", situation)
    .filter(({ rule }) => !rule.types.length || rule.types.some((type) => situation.tags.has(type)))
    .map((source) => {
      const shift = shifts.find(({ rule }) => rule.from === source.rule.grade);
      const label = source.label(source.rule.grade);
      if (!shift) return { grade: source.rule.grade, source, shifted: false, label };
      const data = { grade: label, to: word(shift.rule.to ?? "none"), by: shift.item.name };
      return { grade: shift.rule.to, source, shifted: true, label: text("reason.shifted", data) };
    });
}
