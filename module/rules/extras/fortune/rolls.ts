import { defineCommand } from "../../core/rolls/command";
import { advantageRemarks, modifiersOn, netAdvantageOf, ROLL_FIELDS } from "../../core/rolls/modifiers";
import { rowFor, verdictOf } from "../../core/rolls/outcome";
import { chances, expected, type Plan } from "../../core/rolls/plan";
import type { Resolver } from "../../core/rolls/resolver";
import type { CommandFor } from "../../core/values/command";
import { Refusal } from "../../core/values/errors";
import { choice, flag, initially, optional, plainText } from "../../core/values/fields";
import { figure, reason, remark, sum } from "../../core/values/reasons";
import { fixedRuling } from "../../core/values/rulings";
import { tagSet } from "../../core/values/tags";
import { named, text, word } from "../../core/values/text";
import type { PreparedCreature } from "../../core/world/prepared-creature";
import { scoreOf, spend, spentCounter, UNIQUE_STATS, type UniqueStat } from "./scores";

export const ADVANTAGE_RULING = fixedRuling("fortuneEdge");

const DICE = {
  easy: { count: 1, sides: 20 },
  medium: { count: 2, sides: 20 },
  hard: { count: 3, sides: 20 },
  impossible: { count: 1, sides: 100 },
};
const DIFFICULTIES = ["easy", "medium", "hard", "impossible"] as const;
const difficulty = {
  ...initially("easy", choice(DIFFICULTIES)),
  labels: Object.fromEntries(DIFFICULTIES.map((id) => [id, text(`fortune.difficulty.${id}`)])),
};

export const isRolledByGm = (stat: unknown): boolean => stat === "randomEvent" || stat === "worldsway";
export const wasRolled = (creature: PreparedCreature, stat: UniqueStat): boolean =>
  creature.counter(spentCounter(stat)) > 0;

function requireReady(resolver: Resolver, stat: UniqueStat): void {
  const { who } = resolver;
  const data = { who: named(who.id), stat: word(stat) };
  resolver.requireAlive(who);
  if (stat === "luck") throw new Refusal(text("fortune.notRolled"));
  if (stat === "guardian" && scoreOf(who, stat).total < 1) resolver.refuse(text("fortune.noGuardian", data));
  if (wasRolled(who, stat)) resolver.refuse(text("fortune.once", data));
}

/** Rolls one of the unique stats. To succeed, every die must be at or under the stat. */
export const rollFortune = defineCommand({
  name: "fortune",
  fields: {
    stat: choice(UNIQUE_STATS),
    difficulty,
    modifier: ROLL_FIELDS.modifier,
    advantage: ROLL_FIELDS.advantage,
    disadvantage: ROLL_FIELDS.disadvantage,
    tags: ROLL_FIELDS.tags,
    light: ROLL_FIELDS.light,
    secret: flag(true),
  },
  ask: ({ stat }) =>
    isRolledByGm(stat) ? ["difficulty", "modifier", "advantage", "secret"] : ["difficulty", "modifier", "advantage"],
  gmOnly: ({ stat }) => isRolledByGm(stat),
  resolve(resolver, { stat, difficulty: level, modifier, secret, tags, ...options }) {
    const { who } = resolver;
    requireReady(resolver, stat);
    const target = sum([...scoreOf(who, stat).reasons, reason(text("reason.situation"), modifier, "table")]);
    const situation = { tags: tagSet(tags) };
    const modifiers = modifiersOn(who, situation, { ...options, modifier });
    const netAdvantage = netAdvantageOf(modifiers);
    const { count, sides } = DICE[level];
    const plan: Plan<boolean> = {
      sides,
      count: count + Math.abs(netAdvantage),
      under: true,
      role: "fortune",
      // The GM's dice have no owner, so Luck cannot change them and they do not count as the character's latest roll.
      owner: isRolledByGm(stat) ? "" : who.id,
      judge: (face) => ({ hit: face <= target.total }),
      conclude: ({ hits }) => ({ result: hits >= count + Number(netAdvantage < 0) }),
    };
    const { result, dice } = resolver.roll(plan, situation);
    const success = resolver.forced(who.id) ?? result;
    const odds = expected(chances(plan), Boolean);
    const row = rowFor(who.id, {
      roller: who.id,
      verdict: verdictOf(success, "success", "failure"),
      dice,
      odds,
      figures: [figure("target", target, { owner: who.id, lead: true, label: text("fortune.atOrUnder") })],
      remarks: [
        ...advantageRemarks(who, modifiers),
        ...(netAdvantage
          ? [remark(text(netAdvantage > 0 ? "fortune.spareDie" : "fortune.extraDie"), who.world.from(ADVANTAGE_RULING))]
          : []),
        remark(text(`fortune.difficulty.${level}`), "book"),
        remark(text(`fortune.${stat}.${success ? "success" : "failure"}`), "book"),
      ],
    });
    return {
      title: word(stat),
      rows: [row],
      costs: [spend(who, spentCounter(stat), 1, text("fortune.rolled", { stat: word(stat) }))],
      audience: isRolledByGm(stat) && secret ? [] : undefined,
      result: { success, odds, target: target.total },
    };
  },
});

/** A player asks for a Guardian roll, which the GM then makes at a chosen difficulty. Asking spends nothing. */
export const askGuardian = defineCommand({
  name: "askGuardian",
  fields: { danger: optional(plainText()) },
  ask: ["danger"],
  immediate: true,
  resolve(resolver, { danger }) {
    const { id: who } = resolver.who;
    const stat = "guardian";
    requireReady(resolver, stat);
    const row = rowFor(who, {
      figures: [figure(stat, scoreOf(resolver.who, stat), { owner: who, lead: true, label: word(stat) })],
      offers: [
        {
          label: text("fortune.answer"),
          command: { do: "fortune", who, stat } satisfies CommandFor<typeof rollFortune>,
          gmOnly: true,
        },
      ],
    });
    if (danger) resolver.remarks.push(remark(danger, "table"));
    return { title: text("fortune.request"), rows: [row] };
  },
});
