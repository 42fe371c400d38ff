import type { Change } from "../../core/changes/change";
import { gainChanges } from "../../core/commands/level";
import { defineCommand } from "../../core/rolls/command";
import { rowFor } from "../../core/rolls/outcome";
import { choice, formula, initially, integer, objectOf } from "../../core/values/fields";
import { reason, sum, type Sum } from "../../core/values/reasons";
import { fixedRuling } from "../../core/values/rulings";
import { named, text, word, type Text } from "../../core/values/text";
import { creatureHooks, firstAnswer } from "../../core/world/hooks";
import type { PreparedCreature } from "../../core/world/prepared-creature";

export const UNIQUE_STATS = ["luck", "animal", "randomEvent", "guardian", "worldsway", "lastStand"] as const;
export type UniqueStat = (typeof UNIQUE_STATS)[number];

export const FORTUNE_RULE = { stat: choice(UNIQUE_STATS), value: formula() };

declare module "../../core/world/traits/kinds" {
  interface RuleKinds {
    fortune: typeof FORTUNE_RULE;
  }
}

const MOST_BY_POINTS = 20;
const ALLOTTED = "fortuneAllotted";

export const START = fixedRuling("fortuneStart");
export const FIELDS = {
  fortune: objectOf(Object.fromEntries(UNIQUE_STATS.map((stat) => [stat, initially(0, integer(0, 100))]))),
};

// Skips validation: the pools depend on this value, and an invalid one must not stop an actor from being prepared.
const baseOf = ({ source }: PreparedCreature, stat: UniqueStat): number =>
  Math.floor(Number(Reflect.get(Object(source.fields.fortune), stat))) || 0;

export const scoreOf = (creature: PreparedCreature, stat: UniqueStat): Sum =>
  sum([
    reason(text("reason.base"), baseOf(creature, stat), "table"),
    ...creature.rules("fortune").flatMap((one) => (one.rule.stat === stat ? one.reason(one.rule.value) : [])),
  ]);

/** Counts the points of Luck spent, or the rolls of any other stat, since the last long rest. */
export const spentCounter = (stat: UniqueStat): string => `spent:${stat}`;

export const spend = ({ id: to }: PreparedCreature, counter: string, by: number, label: Text): Change => ({
  kind: "counter",
  to,
  counter,
  by,
  label,
});

/** The points left to put into unique stats: one for each level gained, less those already allotted. */
export const pointsOf = (creature: PreparedCreature): Sum =>
  sum([
    firstAnswer(creatureHooks(creature.world, "levelsGained"), creature) ??
      reason(text("fortune.levels"), Math.max(0, creature.source.level - 1), "book"),
    reason(text("fortune.allotted"), -creature.counter(ALLOTTED), "table"),
  ]);

export function whyNotRaise(creature: PreparedCreature, stat: UniqueStat): Text | undefined {
  if (baseOf(creature, stat) >= MOST_BY_POINTS)
    return text("fortune.atMost", { stat: word(stat), most: MOST_BY_POINTS });
  return pointsOf(creature).total > 0 ? undefined : text("fortune.noPoints", { who: named(creature.id) });
}

/** Spends a point gained from a level on a unique stat. */
export const allot = defineCommand({
  name: "allot",
  kind: "advancement",
  fields: { stat: choice(UNIQUE_STATS) },
  immediate: true,
  resolve(resolver, { stat }) {
    const { who } = resolver;
    resolver.requireAlive(who);
    const why = whyNotRaise(who, stat);
    if (why) resolver.refuse(why);
    const changes = [
      ...gainChanges(who, [{ path: `fortune.${stat}`, label: word(stat), by: 1 }]),
      // If the GM raises the stat anyway with no point left, no point is owed.
      ...(pointsOf(who).total > 0 ? [spend(who, ALLOTTED, 1, text("fortune.allotted"))] : []),
    ];
    return { title: text("fortune.raise", { stat: word(stat) }), rows: [rowFor(who.id, { changes })] };
  },
});

/** Refuses any apply or undo that would leave more points allotted than were earned. */
export const forbidsChange = (before: PreparedCreature, after: PreparedCreature): Text | undefined =>
  pointsOf(after).total < Math.min(0, pointsOf(before).total)
    ? text("fortune.overdrawn", { who: named(after.id) })
    : undefined;
