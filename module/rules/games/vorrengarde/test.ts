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

/** The tag by which traits know a roll of each stat. */
const NATURES: Record<string, string> = { intelligence: "mind", wisdom: "mind", charisma: "spirit" };

/** A save against this number, as traits and spells give one, is a plain check. */
export const USUAL_MARK = 10;

/** A check against this number is an even chance, as is a plain check of an average stat. */
const EVEN_MARK = 11;
const MOST_HELPERS = 4;

/** What every roll against a stat takes. */
export const UNDER_FIELDS = { ...ROLL_FIELDS, helpers: initially(0, integer(0, 1000)) };
type UnderOptions = RollOptions & { helpers?: number };

/** A choice whose options say what they are worth. */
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
  /** What moves the stat for this roll alone. */
  adds?: Reason[];
  /** The number that a trait or a spell gives for a save. */
  mark?: number;
  other?: PreparedCreature;
  tags?: readonly string[];
  /** Noticing something is then no action. */
  passive?: boolean;
}

/** A number to meet moves the stat by as much as it differs from the usual one. A trait's fixed mark replaces it. */
function difficultyOf(
  { world }: PreparedCreature,
  { kind, mark = USUAL_MARK }: Pick<UnderRoll, "kind" | "mark">,
  fixed?: Reason,
): Reason {
  if (fixed) return { ...fixed, value: (kind === "save" ? USUAL_MARK : EVEN_MARK) - (fixed.value ?? 0) };
  return reason(text("vorrengarde.potency"), USUAL_MARK - mark, world.from(RULINGS.rollUnder));
}

/** Modifiers move the stat, and the bare die must come in at or under it. */
export function underTest(
  roller: PreparedCreature,
  { kind, stat: id, adds = [], mark, other, tags = [] }: UnderRoll,
  options: UnderOptions,
): Test {
  const stat = id === "awareness" ? "wisdom" : id;
  const given = { tags: tagSet([kind, id, stat, NATURES[stat] ?? "body", ...tags, ...options.tags]), other };
  const tests = rollsBySense(roller, given, options).map((way): Test => ({
    ...way,
    bonus: sum([]),
    target: sum([
      reason(word(stat), roller.score(stat).total, "book"),
      ...adds,
      difficultyOf(roller, { kind, mark }, replacingMark(way.modifiers, way.situation)),
      reason(word("helpers"), Math.min(options.helpers ?? 0, MOST_HELPERS), "book"),
      ...bonusWithMarks(way.modifiers, way.situation),
    ]),
    targetLabel: word("target"),
    under: true,
  }));
  return bestOf(tests, [oddsOf, ({ target }) => target?.total ?? 0]);
}

/** Rolls it for whoever acts. A check is an action, and a save is not. */
export function rollUnder(resolver: Resolver, trial: UnderRoll, options: UnderOptions): TestResult {
  const { who } = resolver;
  const test = underTest(who, trial, options);
  const { situation } = test;
  if (trial.kind === "check" && !(trial.passive && situation.tags.has("awareness"))) resolver.act(who, situation);
  resolver.consider(who, situation);
  return rollTest(resolver, test);
}
