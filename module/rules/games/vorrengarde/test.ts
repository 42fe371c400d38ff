import { rollsBySense } from "../../core/rolls/awareness";
import { bonusWithMarks, replacingMark, ROLL_FIELDS, type RollOptions } from "../../core/rolls/modifiers";
import type { Resolver } from "../../core/rolls/resolver";
import { bestOf } from "../../core/rolls/senses";
import { oddsOf, rollTest, type Test, type TestResult } from "../../core/rolls/test";
import { choice, initially, integer, type Field } from "../../core/values/fields";
import { reason, sum, type Reason } from "../../core/values/reasons";
import { tagSet } from "../../core/values/tags";
import { signed, text, word, type Text } from "../../core/values/text";
import type { PreparedCreature } from "../../core/world/prepared-creature";
import { RULINGS } from "./rulings";

/** The tag that traits test for a roll of each stat. The other stats use `body`. */
const STAT_TAGS: Record<string, string> = { intelligence: "mind", wisdom: "mind", charisma: "spirit" };

/** The Target Mark, as traits and spells give one, at which a save is an unmodified check. */
export const USUAL_MARK = 10;

/** The Target Mark at which a d20 check has an even chance, like an unmodified check of an average stat. */
const EVEN_MARK = 11;
const MOST_HELPERS = 4;

/** The fields of every roll-under command. */
export const ROLL_UNDER_FIELDS = { ...ROLL_FIELDS, helpers: initially(0, integer(0, 1000)) };
type UnderOptions = RollOptions & { helpers?: number };

/** A choice whose labels show each option's modifier. */
export const choiceOfModifiers = (worth: Record<string, number>): Field<string> => ({
  ...choice(Object.keys(worth)),
  labels: Object.fromEntries(
    Object.entries(worth).map(([id, by]): [string, Text] => [
      id,
      text("vorrengarde.worth", { what: word(id), by: signed(by) }),
    ]),
  ),
});

export interface UnderRoll {
  kind: "check" | "save" | "contest";
  /** A stat, or `awareness`, which is Wisdom. */
  stat: string;
  /** Modifiers to the stat for this roll only. */
  adds?: Reason[];
  /** The Target Mark that a trait or a spell gives for a save. */
  mark?: number;
  other?: PreparedCreature;
  tags?: readonly string[];
  /** A passive Awareness check does not count as an action. */
  passive?: boolean;
}

/**
 * Converts a Target Mark to a modifier of the stat: its difference from the usual Target Mark. A trait's `fixed` Target
 * Mark takes priority.
 */
function difficultyOf(
  { world }: PreparedCreature,
  { kind, mark = USUAL_MARK }: Pick<UnderRoll, "kind" | "mark">,
  fixed?: Reason,
): Reason {
  if (fixed) return { ...fixed, value: (kind === "save" ? USUAL_MARK : EVEN_MARK) - (fixed.value ?? 0) };
  return reason(text("vorrengarde.potency"), USUAL_MARK - mark, world.from(RULINGS.rollUnder));
}

/** Sets up a roll-under test. Modifiers change the stat, and the unmodified die must be at or under it. */
export function rollUnderTest(
  roller: PreparedCreature,
  { kind, stat: id, adds = [], mark, other, tags = [] }: UnderRoll,
  options: UnderOptions,
): Test {
  const stat = id === "awareness" ? "wisdom" : id;
  const given = { tags: tagSet([kind, id, stat, STAT_TAGS[stat] ?? "body", ...tags, ...options.tags]), other };
  const tests = rollsBySense(roller, given, options).map((setup): Test => ({
    ...setup,
    bonus: sum([]),
    target: sum([
      reason(word(stat), roller.score(stat).total, "book"),
      ...adds,
      difficultyOf(roller, { kind, mark }, replacingMark(setup.modifiers, setup.situation)),
      reason(word("helpers"), Math.min(options.helpers ?? 0, MOST_HELPERS), "book"),
      ...bonusWithMarks(setup.modifiers, setup.situation),
    ]),
    targetLabel: word("target"),
    under: true,
  }));
  return bestOf(tests, [oddsOf, ({ target }) => target?.total ?? 0]);
}

/** Rolls a roll-under test for the acting creature. A check counts as an action, and a save does not. */
export function rollUnder(resolver: Resolver, roll: UnderRoll, options: UnderOptions): TestResult {
  const { who } = resolver;
  const test = rollUnderTest(who, roll, options);
  const { situation } = test;
  if (roll.kind === "check" && !(roll.passive && situation.tags.has("awareness"))) resolver.act(who, situation);
  resolver.consider(who, situation);
  return rollTest(resolver, test);
}
