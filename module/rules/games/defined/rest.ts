import { noRestWhileDying } from "../../core/commands/dying";
import { rest as anyRest, REST_FIELDS } from "../../core/commands/rest";
import type { Recovery, Rest } from "../../core/commands/rest-rules";
import { defineCommand } from "../../core/rolls/command";
import { d20Test } from "../../core/rolls/d20";
import { ROLL_FIELDS } from "../../core/rolls/modifiers";
import type { Resolver } from "../../core/rolls/resolver";
import { rollTest, type TestResult } from "../../core/rolls/test";
import type { Subsystem } from "../../core/subsystems/define-game";
import { damageCounter } from "../../core/subsystems/stat-damage";
import type { CommandFor } from "../../core/values/command";
import { Refusal } from "../../core/values/errors";
import { flag } from "../../core/values/fields";
import { roundDown } from "../../core/values/formula/evaluate";
import { readFields } from "../../core/values/read";
import { adjust, atLeast, figure, reason, sum, totalOf, type Reason } from "../../core/values/reasons";
import { factorRuling, fixedRuling, numberRuling } from "../../core/values/rulings";
import { text, word } from "../../core/values/text";
import { SIX_STATS } from "../../core/world/d20-family";
import type { PreparedCreature } from "../../core/world/prepared-creature";
import { statReason } from "./attributes";
import { basisOf } from "./checks";
import { FAILED, counterChange } from "./dying";
import { divide, forbidsChange, spendPool } from "./recovery";

/** The Heal check needed for each multiplier of recovery, from worst to best. */
const CARE = [
  { from: numberRuling("goodCare", 15, 0, 100), factor: factorRuling("goodCareFactor", 1.5, 1) },
  { from: numberRuling("greatCare", 26, 0, 100), factor: factorRuling("greatCareFactor", 2, 1) },
  { from: numberRuling("bestCare", 31, 0, 100), factor: factorRuling("bestCareFactor", 3, 1) },
] as const;
const REST_PERIOD = fixedRuling("restPeriod");
const SECOND_SAVE_AT = 25;

function withCare({ world }: PreparedCreature, reasons: Reason[], check: number = -Infinity): Reason[] {
  const care = CARE.findLast(({ from }) => check >= world.ruling(from));
  if (!care) return reasons;
  const factor = world.ruling(care.factor);
  const label = text("defined.rest.care", { check, factor });
  return adjust(reasons, (total) => roundDown(total * factor), label, world.from(care.factor));
}

function onRest(creature: PreparedCreature, { healCheck, until, awake }: Rest): Recovery {
  const clearFailedSaves = counterChange(creature, FAILED, (healCheck ?? 0) >= SECOND_SAVE_AT ? -2 : -1);
  if (awake) return { changes: [clearFailedSaves] };
  const { id: to, world, source } = creature;
  const ruling = world.from(REST_PERIOD);
  const modifier = creature.modifier("constitution");
  const dice = reason(text("defined.rest.dice", { level: source.level, modifier }), source.level * modifier, "book");
  const hp = atLeast(withCare(creature, atLeast([dice], 0, ruling), healCheck), creature.health > 0 ? 0 : 1, ruling);
  const pool = withCare(creature, atLeast([statReason(creature, "constitution")], 1, "book"), healCheck);
  const { changes, offers } = spendPool(creature, totalOf(pool), until);
  const hurt = creature.health < creature.pool("hp").max.total || creature.counter(damageCounter("constitution")) > 0;
  const drained = SIX_STATS.some((stat) => creature.counter(damageCounter(stat)));
  return {
    figures: [
      ...(hurt ? [figure("hp", sum(hp), { owner: to, label: word("hp") })] : []),
      ...(drained ? [figure("recoveryPool", sum(pool), { owner: to, lead: true })] : []),
    ],
    changes: [
      // Heal Constitution first, because its damage may have lowered maximum HP.
      ...changes,
      ...(hurt ? [{ kind: "heal" as const, to, amount: totalOf(hp), tags: ["rest"] }] : []),
      clearFailedSaves,
    ],
    offers,
  };
}

/** Rolls the Heal check of the best healer among the resting creatures who are conscious. */
function rollHeal(resolver: Resolver): TestResult {
  const { whoIfAny, targets, world } = resolver;
  const tests = [...(whoIfAny ? [whoIfAny] : []), ...targets]
    .map((creature) => d20Test(creature, "check", basisOf(creature, "heal"), readFields(ROLL_FIELDS, {})))
    .toSorted((a, b) => b.bonus.total - a.bonus.total);
  const test = tests.find(({ roller }) => roller.health > 0 && !roller.is("dead") && !roller.is("unconscious"));
  if (!test) throw new Refusal(text("defined.rest.noHealer"));
  const [{ from }] = CARE;
  const target = sum([reason(text("defined.field.healCheck"), world.ruling(from), world.from(from))]);
  return rollTest(resolver, { ...test, target });
}

const rest = defineCommand({
  name: "rest",
  kind: "rest",
  fields: { ...REST_FIELDS, tend: flag() },
  ask: ["tend", "healCheck", "awake", "clock"],
  immediate: true,
  resolve(resolver, { tend, ...command }) {
    const rolled = tend && command.healCheck === undefined ? rollHeal(resolver).row : undefined;
    const rested = anyRest.resolve(resolver, {
      ...command,
      do: "rest",
      healCheck: rolled?.total ?? command.healCheck,
    } satisfies CommandFor<typeof rest>);
    if (!rolled) return rested;
    const verdict = { label: text("defined.field.healCheck"), success: rolled.verdict?.success ?? null };
    return { ...rested, rows: [{ ...rolled, key: "healer", verdict }, ...rested.rows] };
  },
});

export const resting: Subsystem = {
  commands: [rest, divide],
  rulings: Object.fromEntries(
    [REST_PERIOD, ...CARE.flatMap(({ from, factor }) => [from, factor])].map((one) => [one.id, one]),
  ),
  rests: {
    long: {
      hours: 6,
      sleep: true,
      refreshes: ["short-rest", "long-rest", "daily"],
      refusal: noRestWhileDying,
    },
  },
  onRest,
  forbidsChange,
};
