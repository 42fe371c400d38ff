import { choice, flag, optional, plainText } from "../values/fields";
import { givenTarget, reason, sum, type Reason } from "../values/reasons";
import { tagSet } from "../values/tags";
import { text, word, type Text } from "../values/text";
import type { PreparedCreature } from "../world/prepared-creature";
import { rollsBySense } from "./awareness";
import { defineCommand, type CommandSpec } from "./command";
import { opponentOf, resisting, rollContest, testSide } from "./contest";
import { bonusWithMarks, replacingMark, ROLL_FIELDS, TARGET, type TargetOptions } from "./modifiers";
import type { Resolver } from "./resolver";
import { SAVE_EFFECT_FIELDS, sourceOf, tagsOfSave, withSaveEffects } from "./save-effects";
import { bestOf } from "./senses";
import { oddsOf, rollTest, type Test } from "./test";

/** What the game contributes to a roll: the modifier from a score, a save or a skill. */
export interface RollBasis {
  label: Text;
  tags: string[];
  reasons: Reason[];
  /** What the other side of a contest rolls, if not the same. */
  opposedBy?: string;
  /** A natural 20 or 1 is not an automatic success or failure, even on a save. */
  noNaturals?: boolean;
}

/** A game in which a roll is a d20 and a bonus against a number. */
export interface D20Rules {
  saves: readonly string[];
  /** The stats that the user can choose for the other side of a contest. */
  oppositions: readonly string[];
  /** Throws if the creature cannot roll this `stat`. */
  basisOf(creature: PreparedCreature, stat: string): RollBasis;
}

type Kind = "check" | "save" | "contest";

/** The target number used to compare senses when the roll has none. */
const EVEN = sum([reason("", 11, "table")]);

/** Sets up a check, a save or one side of a contest, using the sense that gives the best odds. */
export function d20Test(
  roller: PreparedCreature,
  kind: Kind,
  basis: RollBasis,
  options: TargetOptions,
  other?: PreparedCreature,
): Test {
  // A `not-<tag>` tag removes one of the stat's own tags. For example, a Will save against a figment is `not-mind`.
  const own = basis.tags.filter((tag) => !options.tags.includes(`not-${tag}`));
  const given = { tags: tagSet([kind, ...own, ...options.tags]), other };
  const typed = options.target === undefined ? undefined : givenTarget(options.target);
  const tests = rollsBySense(roller, given, options).map((setup): Test => {
    const { modifiers, situation } = setup;
    const target = replacingMark(modifiers, situation) ?? typed;
    return {
      ...setup,
      bonus: sum([
        ...basis.reasons.map((one) => ({ ...one, owner: roller.id })),
        ...bonusWithMarks(modifiers, situation),
      ]),
      target: target && sum([target]),
      targetLabel: word("target"),
      naturals: kind === "save" && !basis.noNaturals,
    };
  });
  return bestOf(tests, [(test) => oddsOf({ ...test, target: test.target ?? EVEN }), (test) => test.bonus.total]);
}

function performTest(resolver: Resolver, test: Test): ReturnType<typeof rollTest> {
  resolver.consider(test.roller, test.situation);
  return rollTest(resolver, test);
}

const TEST_FIELDS = { ...ROLL_FIELDS, target: TARGET };

/** The `check`, `save` and `contest` commands of a d20 game. */
export const d20Commands = ({ saves, oppositions, basisOf }: D20Rules): CommandSpec[] => [
  defineCommand({
    name: "check",
    fields: { ...TEST_FIELDS, stat: plainText(), active: flag() },
    ask: ["target", "modifier", "advantage", "light", "tags"],
    resolve(resolver, command) {
      const { who } = resolver;
      const basis = basisOf(who, command.stat);
      const test = d20Test(who, "check", basis, command, resolver.target);
      if (command.active || !test.situation.tags.has("awareness")) resolver.act(who, test.situation);
      const { row, result } = performTest(resolver, test);
      return { title: text("title.check", { stat: basis.label }), rows: [row], result };
    },
  }),
  defineCommand({
    name: "save",
    fields: { ...TEST_FIELDS, ...SAVE_EFFECT_FIELDS, stat: choice([...saves, "awareness"]) },
    ask: ["target", "modifier", "advantage", "tags"],
    resolve(resolver, command) {
      const { who } = resolver;
      const tags = tagsOfSave(command);
      const basis = basisOf(who, command.stat);
      const tested = performTest(
        resolver,
        d20Test(who, "save", basis, { ...command, tags }, sourceOf(resolver, command)),
      );
      return {
        title: text("title.save", { stat: basis.label }),
        rows: [withSaveEffects(resolver, tested, command, tags)],
        result: tested.result,
      };
    },
  }),
  defineCommand({
    name: "contest",
    fields: { ...ROLL_FIELDS, stat: plainText(), opposedBy: optional(choice(oppositions)) },
    ask: ["opposedBy", "modifier", "advantage", "tags"],
    targeted: true,
    resolve(resolver, command) {
      const [who, opponent] = [resolver.who, opponentOf(resolver)];
      const own = basisOf(who, command.stat);
      const theirs = basisOf(opponent, command.opposedBy ?? own.opposedBy ?? command.stat);
      const first = d20Test(who, "contest", own, command, opponent);
      resolver.act(who, first.situation);
      const second = d20Test(opponent, "contest", theirs, resisting(command), who);
      const title = text("title.contest", { stat: own.label, against: theirs.label });
      return { title, ...rollContest(resolver, testSide(first), testSide(second)) };
    },
  }),
];
