import type { Being } from "../being";
import type { Grade } from "./types";
import { text, word, type Text } from "../text";
import type { ActiveRule, Situation } from "../traits/active-rule";

export interface HeldGrade {
  /** Nothing where a shift took the grade away. */
  grade: Grade | undefined;
  source: ActiveRule<"grade">;
  shifted: boolean;
  label: Text;
}

/** A creature's grades against the damage types among the situation's tags. */
export function gradesIn(being: Being, situation: Situation): HeldGrade[] {
  const shifts = being.rules("gradeShift", situation);
  return being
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
