import type { Being } from "../being";
import { defineCommand, type CommandSpec } from "../command";
import { choice, flag, integer, optional, plainText } from "../fields";
import { reason, sum, type Reason } from "../reasons";
import type { Resolver } from "../resolver";
import { sourceOf, STAKES_FIELDS, tagsOfStakes, withStakes } from "./stakes";
import { text, word, type Text } from "../text";
import { influencesOnAwareness } from "./awareness";
import { opponentOf, resisting, rollContest, type Side } from "./contest";
import { bonusWithMarks, edgeRemarks, influencesOn, ROLL_FIELDS, tagSet, type RollOptions } from "./influences";
import { bestOf, perceptions } from "./senses";
import { oddsOf, planOf, rollTest, type Test } from "./test";

/** A game's own share of a roll: a score, a save or a skill. */
export interface Basis {
  label: Text;
  tags: string[];
  reasons: Reason[];
  /** What the other side of a contest rolls, if not the same. */
  opposedBy?: string;
  /** A natural 20 or 1 does not decide it, even as a save. */
  noNaturals?: boolean;
}

/** A game in which a roll is a d20 and a bonus against a number. */
export interface D20Rules {
  saves: readonly string[];
  /** What the other side of a contest can be told to roll. */
  oppositions: readonly string[];
  /** It throws for a `stat` that the creature cannot roll. */
  basisOf(being: Being, stat: string): Basis;
}

type Kind = "check" | "save" | "contest";
type Options = RollOptions & { target?: number };

/** With no number to meet, senses are compared against an even chance. */
const EVEN = sum([reason("", 11, "table")]);

export function d20Test(roller: Being, kind: Kind, basis: Basis, options: Options, other?: Being): Test {
  // A figment calls for a Will save that is `not-mind`.
  const own = basis.tags.filter((tag) => !options.tags.includes(`not-${tag}`));
  const given = { tags: tagSet([kind, ...own, ...options.tags]), other };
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
        bonus: sum([...basis.reasons.map((one) => ({ ...one, owner: roller.id })), ...bonusWithMarks(influences)]),
        target: options.target === undefined ? undefined : sum([reason(text("reason.given"), options.target, "table")]),
        targetLabel: word("target"),
        naturals: kind === "save" && !basis.noNaturals,
        remarks: noticing ? perception.remarks : [],
      };
    });
  return bestOf(tests, [(test) => oddsOf({ ...test, target: test.target ?? EVEN }), (test) => test.bonus.total]);
}

/** Outweighs any bonus, for a side that succeeds or fails whatever it rolls. */
const CERTAIN = 1e6;

function sideOf(test: Test): Side {
  const { roller, situation, influences, bonus, remarks = [] } = test;
  const { automatic } = influences;
  const certain = automatic ? (automatic.success ? CERTAIN : -CERTAIN) : 0;
  return {
    being: roller,
    situation,
    bonus,
    dice: planOf(test),
    score: (face) => face + bonus.total + certain,
    remarks: [...(automatic ? [automatic.reason] : edgeRemarks(roller, influences)), ...remarks],
  };
}

function rolled(resolver: Resolver, test: Test): ReturnType<typeof rollTest> {
  resolver.consider(test.roller, test.situation);
  return rollTest(resolver, test);
}

const TEST_FIELDS = { ...ROLL_FIELDS, target: optional(integer(-1000, 1000)) };

/** `check`, `save` and `contest`. */
export const d20Commands = ({ saves, oppositions, basisOf }: D20Rules): Record<Kind, CommandSpec> => ({
  check: defineCommand({
    fields: { ...TEST_FIELDS, stat: plainText(), active: flag() },
    ask: ["target", "modifier", "advantage", "light", "tags"],
    resolve(resolver, command) {
      const { who } = resolver;
      const basis = basisOf(who, command.stat);
      const test = d20Test(who, "check", basis, command, resolver.targets[0]);
      if (command.active || !test.situation.tags.has("awareness")) resolver.act(who, test.situation);
      const { row, result } = rolled(resolver, test);
      return { title: text("title.check", { stat: basis.label }), rows: [row], result };
    },
  }),
  save: defineCommand({
    fields: { ...TEST_FIELDS, ...STAKES_FIELDS, stat: choice(saves) },
    ask: ["target", "modifier", "advantage", "tags"],
    resolve(resolver, command) {
      const { who } = resolver;
      const tags = [...new Set([...command.tags, ...tagsOfStakes(command)])];
      const basis = basisOf(who, command.stat);
      const tested = rolled(resolver, d20Test(who, "save", basis, { ...command, tags }, sourceOf(resolver, command)));
      return {
        title: text("title.save", { stat: basis.label }),
        rows: [withStakes(resolver, tested, command, tags)],
        result: tested.result,
      };
    },
  }),
  contest: defineCommand({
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
      return { title, ...rollContest(resolver, sideOf(first), sideOf(second)) };
    },
  }),
});
