import type { Being } from "../../core/being";
import { reason, sum, type Reason } from "../../core/reasons";
import { influencesOnAwareness } from "../../core/rolls/awareness";
import { bonusWithMarks, influencesOn, tagSet, type RollOptions } from "../../core/rolls/influences";
import { bestOf, perceptions } from "../../core/rolls/senses";
import { oddsOf, type Test } from "../../core/rolls/test";
import { word } from "../../core/text";

/** The tag by which traits know a roll of each stat. */
const NATURES: Record<string, string> = { intelligence: "mind", wisdom: "mind", charisma: "spirit" };

export interface Trial {
  kind: "check" | "save" | "contest";
  /** A stat, or `awareness`, which is Wisdom. */
  stat: string;
  /** What moves the stat for this roll alone. */
  adds?: Reason[];
  other?: Being;
}

/** Modifiers move the stat, and the bare die must come in at or under it. */
export function underTest(roller: Being, { kind, stat: id, adds = [], other }: Trial, options: RollOptions): Test {
  const stat = id === "awareness" ? "wisdom" : id;
  const given = { tags: tagSet([kind, id, stat, NATURES[stat] ?? "body", ...options.tags]), other };
  const noticing = given.tags.has("awareness");
  const tests = perceptions(roller, given, options)
    .slice(0, noticing ? undefined : 1)
    .map((perception): Test => {
      const { situation } = perception;
      const influences = noticing
        ? influencesOnAwareness(roller, perception, options)
        : influencesOn(roller, situation, options);
      return {
        roller,
        situation,
        influences,
        bonus: sum([]),
        target: sum([reason(word(stat), roller.score(stat).total, "book"), ...adds, ...bonusWithMarks(influences)]),
        targetLabel: word("target"),
        under: true,
        remarks: noticing ? perception.remarks : [],
      };
    });
  return bestOf(tests, [oddsOf, ({ target }) => target?.total ?? 0]);
}
