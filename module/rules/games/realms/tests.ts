import { awarenessModifiers } from "../../core/rolls/awareness";
import { defineCommand } from "../../core/rolls/command";
import { modifiersOn, ROLL_FIELDS, TARGET, type RollModifiers, type RollOptions } from "../../core/rolls/modifiers";
import type { Resolver } from "../../core/rolls/resolver";
import { SAVE_EFFECT_FIELDS, sourceOf, tagsOfSave, withSaveEffects } from "../../core/rolls/save-effects";
import { bestOf, perceptions, type Perception } from "../../core/rolls/senses";
import { oddsOf, rollTest, type Test } from "../../core/rolls/test";
import { choice, flag } from "../../core/values/fields";
import { givenTarget, reason, sum, type Reason, type Sum } from "../../core/values/reasons";
import { tagSet } from "../../core/values/tags";
import { text, word } from "../../core/values/text";
import type { PreparedCreature } from "../../core/world/prepared-creature";
import type { Situation } from "../../core/world/traits/active-rule";
import { statReason, STATS, tagsOfStat, type Stat } from "./scores";

const AWARENESS_MARK = 14;
const LOOKING = 4;

const FIELDS = {
  ...ROLL_FIELDS,
  stat: choice([...STATS, "awareness"]),
  target: TARGET,
  active: flag(),
};
type Options = RollOptions & { stat: Stat | "awareness"; target?: number; active: boolean };

function markOf(base: Reason[], { marks, fixedMark }: RollModifiers): Sum | undefined {
  if (fixedMark) return sum([fixedMark]);
  return base.length ? sum([...base, ...marks]) : undefined;
}

function awarenessBy(roller: PreparedCreature, perception: Perception, options: Options): Test {
  const { situation, remarks } = perception;
  const modifiers = awarenessModifiers(roller, perception, options);
  const base = [
    options.target === undefined ? reason(word("awareness"), AWARENESS_MARK, "book") : givenTarget(options.target),
  ];
  const looking = options.active ? [reason(text("realms.reason.looking"), LOOKING, "site")] : [];
  const bonus = sum([statReason(roller, "perception", "site"), ...looking, ...modifiers.bonus]);
  return {
    roller,
    situation,
    modifiers,
    bonus,
    target: markOf(base, modifiers),
    targetLabel: word("target"),
    naturals: true,
    remarks,
  };
}

function testOf(resolver: Resolver, kind: "check" | "save", options: Options, other?: PreparedCreature): Test {
  const roller = resolver.who;
  const { stat, target } = options;
  const own = stat === "awareness" ? [stat, "perception"] : tagsOfStat(stat);
  const situation: Situation = { tags: tagSet([kind, ...own, ...options.tags]), other };
  const seen = perceptions(roller, situation, options);
  if (kind === "check" && (stat !== "awareness" || options.active)) resolver.act(roller, situation);
  if (stat === "awareness") {
    const tests = seen.map((perception) => awarenessBy(roller, perception, options));
    return bestOf(tests, [oddsOf, (test) => -(test.target?.total ?? 0)]);
  }
  const lit = seen[0]?.situation ?? situation;
  const modifiers = modifiersOn(roller, lit, options);
  return {
    roller,
    situation: lit,
    modifiers,
    bonus: sum([statReason(roller, stat, kind === "save" ? "book" : "site"), ...modifiers.bonus]),
    target: markOf(target === undefined ? [] : [givenTarget(target)], modifiers),
    targetLabel: word("target"),
    naturals: kind === "save",
  };
}

export const check = defineCommand({
  name: "check",
  fields: FIELDS,
  ask: ({ stat }) => [
    "target",
    "modifier",
    "advantage",
    "light",
    ...(stat === "awareness" ? (["active"] as const) : []),
    "tags",
  ],
  resolve(resolver, command) {
    const test = testOf(resolver, "check", command, resolver.target);
    resolver.consider(test.roller, test.situation);
    const { row, result } = rollTest(resolver, test);
    return { title: text("title.check", { stat: word(command.stat) }), rows: [row], result };
  },
});

export const save = defineCommand({
  name: "save",
  fields: { ...FIELDS, ...SAVE_EFFECT_FIELDS },
  ask: ["target", "modifier", "advantage", "tags"],
  resolve(resolver, command) {
    const tags = tagsOfSave(command);
    const test = testOf(resolver, "save", { ...command, tags }, sourceOf(resolver, command));
    resolver.consider(test.roller, test.situation);
    const tested = rollTest(resolver, test);
    return {
      title: text("title.save", { stat: word(command.stat) }),
      rows: [withSaveEffects(resolver, tested, command, tags)],
      result: tested.result,
    };
  },
});
