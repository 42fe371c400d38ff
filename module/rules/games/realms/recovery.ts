import type { Change } from "../../core/changes/change";
import { noRestWhileDying } from "../../core/commands/dying";
import { forgetRest, lastRest, type Recovery, type Rest, type RestSpec } from "../../core/commands/rest-rules";
import type { Subsystem } from "../../core/subsystems/define-game";
import { SECONDS } from "../../core/values/durations";
import { adjust, atLeast, figure, reason, sum, totalOf, type Reason } from "../../core/values/reasons";
import { fixedRuling, numberRuling } from "../../core/values/rulings";
import { named, text, word } from "../../core/values/text";
import type { PreparedCreature } from "../../core/world/prepared-creature";
import { statReason, type Stat } from "./scores";
import { PAIN } from "./vitals";

const RECOVERY_RULINGS = {
  whoRests: fixedRuling("whoRests"),
  leastRecovery: numberRuling("leastRecovery", 1, 0, 20),
};

const DAILY = 4;
const HEALED_BY: Record<string, Stat> = { body: "resilience", mind: "judgment", spirit: "muse" };

const RESTS: Record<string, RestSpec> = {
  short: {
    hours: 1,
    refreshes: ["short-rest"],
    refusal: (creature) =>
      noRestWhileDying(creature) ??
      (lastRest(creature, "short") && text("realms.rest.once", { who: named(creature.id) })),
  },
  long: {
    hours: 8,
    sleep: true,
    refreshes: ["short-rest", "long-rest"],
    refusal(creature, { from }) {
      const hours = Math.ceil(((lastRest(creature, "long")?.from ?? -Infinity) + SECONDS.days - from) / SECONDS.hours);
      return (
        noRestWhileDying(creature) ??
        (hours > 0 ? text("realms.rest.tooSoon", { who: named(creature.id), hours }) : undefined)
      );
    },
  },
};

/** How much of a day's recovery a short rest gives. */
const shortShare = (day: number): number => Math.min(day, day >= 10 ? 3 : day >= 6 ? 2 : 1);

function recoveryBy(creature: PreparedCreature, stat: Stat, kind: string): Reason[] {
  const { world } = creature;
  const min = world.ruling(RECOVERY_RULINGS.leastRecovery);
  const day = atLeast(
    [reason(text("realms.rest.day"), DAILY, "site"), statReason(creature, stat, "site")],
    min,
    world.from(RECOVERY_RULINGS.leastRecovery),
  );
  if (kind === "short") return adjust(day, shortShare, text("realms.rest.kept"), "site");
  if (!lastRest(creature, "short")) return day;
  return adjust(day, (total) => total - shortShare(total), text("realms.rest.paid"), "site");
}

function onRest(creature: PreparedCreature, { kind }: Rest): Recovery {
  const { id: to } = creature;
  const gains = Object.entries(HEALED_BY)
    .filter(([pool]) => creature.pool(pool).value < creature.pool(pool).max.total)
    .map(([pool, stat]) => ({ pool, reasons: recoveryBy(creature, stat, kind) }));
  return {
    figures: gains.map(({ pool, reasons }) => figure(pool, sum(reasons), { owner: to, label: word(pool) })),
    changes: [
      { kind: "counter", to, counter: PAIN, by: 0 - creature.counter(PAIN), label: word(PAIN) },
      ...gains.map(({ pool, reasons }): Change => ({
        kind: "heal",
        to,
        pool,
        amount: totalOf(reasons),
        tags: ["rest"],
      })),
      ...(kind === "long" ? [forgetRest(creature, "short")] : []),
    ],
  };
}

export const recovery: Subsystem = { rulings: RECOVERY_RULINGS, rests: RESTS, onRest };
