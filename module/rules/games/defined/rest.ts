import type { Being } from "../../core/being";
import { defineCommand } from "../../core/command";
import { rest as anyRest, REST_FIELDS } from "../../core/commands/rest";
import { SIX_STATS } from "../../core/d20-family";
import { damageCounter } from "../../core/damage/stats";
import { Refusal } from "../../core/errors";
import { flag } from "../../core/fields";
import { roundDown } from "../../core/formula/evaluate";
import { whileDying } from "../../core/health/dying";
import type { Recovery, Rest } from "../../core/health/rests";
import { figure } from "../../core/outcome";
import type { Part } from "../../core/parts";
import { readFields } from "../../core/read";
import { adjust, atLeast, reason, sum, totalOf, type Reason } from "../../core/reasons";
import type { Resolver } from "../../core/resolver";
import { d20Test } from "../../core/rolls/d20";
import { ROLL_FIELDS } from "../../core/rolls/influences";
import { rollTest, type Tested } from "../../core/rolls/test";
import { factorRuling, fixedRuling, numberRuling } from "../../core/rulings";
import { text, word } from "../../core/text";
import { statReason } from "./attributes";
import { basisOf } from "./checks";
import { FAILED, tally } from "./dying";
import { divide, objection, spendPool } from "./recovery";

/** The least Heal check for each multiplier, the best last. */
const CARE = [
  { from: numberRuling("goodCare", 15, 0, 100), factor: factorRuling("goodCareFactor", 1.5, 1) },
  { from: numberRuling("greatCare", 26, 0, 100), factor: factorRuling("greatCareFactor", 2, 1) },
  { from: numberRuling("bestCare", 31, 0, 100), factor: factorRuling("bestCareFactor", 3, 1) },
] as const;
const REST_PERIOD = fixedRuling("restPeriod");
const SECOND_SAVE_AT = 25;

function withCare({ world }: Being, reasons: Reason[], check: number = -Infinity): Reason[] {
  const care = CARE.findLast(({ from }) => check >= world.ruling(from));
  if (!care) return reasons;
  const factor = world.ruling(care.factor);
  const label = text("defined.rest.care", { check, factor });
  return adjust(reasons, (total) => roundDown(total * factor), label, world.from(care.factor));
}

function onRest(being: Being, { healCheck, until, awake }: Rest): Recovery {
  const forgiven = tally(being, FAILED, (healCheck ?? 0) >= SECOND_SAVE_AT ? -2 : -1);
  if (awake) return { changes: [forgiven] };
  const { id: to, world, creature } = being;
  const ours = world.from(REST_PERIOD);
  const modifier = being.modifier("constitution");
  const dice = reason(
    text("defined.rest.dice", { level: creature.level, modifier }),
    creature.level * modifier,
    "book",
  );
  const hp = atLeast(withCare(being, atLeast([dice], 0, ours), healCheck), being.health > 0 ? 0 : 1, ours);
  const pool = withCare(being, atLeast([statReason(being, "constitution")], 1, "book"), healCheck);
  const { changes, offers } = spendPool(being, totalOf(pool), until);
  const hurt = being.health < being.pool("hp").max.total || being.counter(damageCounter("constitution")) > 0;
  const drained = SIX_STATS.some((stat) => being.counter(damageCounter(stat)));
  return {
    figures: [
      ...(hurt ? [figure("hp", sum(hp), { owner: to, label: word("hp") })] : []),
      ...(drained ? [figure("recoveryPool", sum(pool), { owner: to, lead: true })] : []),
    ],
    changes: [
      // Constitution comes back first, since it may have held the maximum down.
      ...changes,
      ...(hurt ? [{ kind: "heal" as const, to, amount: totalOf(hp), tags: ["rest"] }] : []),
      forgiven,
    ],
    offers,
  };
}

/** The check of the best healer among those who rest and can act. */
function rollHeal(resolver: Resolver): Tested {
  const { whoIfAny, targets, world } = resolver;
  const tests = [...(whoIfAny ? [whoIfAny] : []), ...targets]
    .map((being) => d20Test(being, "check", basisOf(being, "heal"), readFields(ROLL_FIELDS, {})))
    .toSorted((a, b) => b.bonus.total - a.bonus.total);
  const test = tests.find(({ roller }) => roller.health > 0 && !roller.is("dead") && !roller.is("unconscious"));
  if (!test) throw new Refusal(text("defined.rest.noHealer"));
  const [{ from }] = CARE;
  const target = sum([reason(text("defined.field.healCheck"), world.ruling(from), world.from(from))]);
  return rollTest(resolver, { ...test, target });
}

const rest = defineCommand({
  fields: { ...REST_FIELDS, tend: flag() },
  ask: ["tend", "healCheck", "awake", "clock"],
  immediate: true,
  resolve(resolver, { tend, ...command }) {
    const rolled = tend && command.healCheck === undefined ? rollHeal(resolver).row : undefined;
    const rested = anyRest.resolve(resolver, { ...command, do: "rest", healCheck: rolled?.total ?? command.healCheck });
    if (!rolled) return rested;
    const verdict = { label: text("defined.field.healCheck"), success: rolled.verdict?.success ?? null };
    return { ...rested, rows: [{ ...rolled, key: "healer", verdict }, ...rested.rows] };
  },
});

export const resting: Part = {
  commands: { rest, divide },
  rulings: Object.fromEntries(
    [REST_PERIOD, ...CARE.flatMap(({ from, factor }) => [from, factor])].map((one) => [one.id, one]),
  ),
  rests: {
    long: {
      hours: 6,
      sleep: true,
      refreshes: ["short-rest", "long-rest", "daily"],
      refusal: whileDying,
    },
  },
  onRest,
  objection,
};
