import type { Being } from "../../core/being";
import type { Change } from "../../core/changes/change";
import { SECONDS } from "../../core/durations";
import { whileDying } from "../../core/health/dying";
import { forgetRest, lastRest, type Recovery, type Rest, type RestSpec } from "../../core/health/rests";
import { figure } from "../../core/outcome";
import { adjust, atLeast, reason, sum, totalOf, type Reason } from "../../core/reasons";
import { fixedRuling, numberRuling } from "../../core/rulings";
import { named, text, word } from "../../core/text";
import { statReason, type Stat } from "./scores";
import { PAIN } from "./vitals";

export const RECOVERY_RULINGS = {
  whoRests: fixedRuling("whoRests"),
  leastRecovery: numberRuling("leastRecovery", 1, 0, 20),
};

const DAILY = 4;
const HEALED_BY: Record<string, Stat> = { body: "resilience", mind: "judgment", spirit: "muse" };

export const RESTS: Record<string, RestSpec> = {
  short: {
    hours: 1,
    refreshes: ["short-rest"],
    refusal: (being) =>
      whileDying(being) ?? (lastRest(being, "short") && text("realms.rest.once", { who: named(being.id) })),
  },
  long: {
    hours: 8,
    sleep: true,
    refreshes: ["short-rest", "long-rest"],
    refusal(being, { from }) {
      const hours = Math.ceil(((lastRest(being, "long")?.from ?? -Infinity) + SECONDS.days - from) / SECONDS.hours);
      return (
        whileDying(being) ?? (hours > 0 ? text("realms.rest.tooSoon", { who: named(being.id), hours }) : undefined)
      );
    },
  },
};

const shortShare = (day: number): number => Math.min(day, day >= 10 ? 3 : day >= 6 ? 2 : 1);

function recoveryBy(being: Being, stat: Stat, kind: string): Reason[] {
  const { world } = being;
  const min = world.ruling(RECOVERY_RULINGS.leastRecovery);
  const day = atLeast(
    [reason(text("realms.rest.day"), DAILY, "site"), statReason(being, stat, "site")],
    min,
    world.from(RECOVERY_RULINGS.leastRecovery),
  );
  if (kind === "short") return adjust(day, shortShare, text("realms.rest.kept"), "site");
  if (!lastRest(being, "short")) return day;
  return adjust(day, (total) => total - shortShare(total), text("realms.rest.paid"), "site");
}

export function onRest(being: Being, { kind }: Rest): Recovery {
  const { id: to } = being;
  const gains = Object.entries(HEALED_BY)
    .filter(([pool]) => being.pool(pool).value < being.pool(pool).max.total)
    .map(([pool, stat]) => ({ pool, reasons: recoveryBy(being, stat, kind) }));
  return {
    figures: gains.map(({ pool, reasons }) => figure(pool, sum(reasons), { owner: to, label: word(pool) })),
    changes: [
      { kind: "counter", to, counter: PAIN, by: 0 - being.counter(PAIN), label: word(PAIN) },
      ...gains.map(({ pool, reasons }): Change => ({
        kind: "heal",
        to,
        pool,
        amount: totalOf(reasons),
        tags: ["rest"],
      })),
      ...(kind === "long" ? [forgetRest(being, "short")] : []),
    ],
  };
}
