import { applyChanges } from "../../core/changes/apply";
import type { Change } from "../../core/changes/change";
import { forgetRest, lastRest, type Recovery, type Rest } from "../../core/commands/rest-rules";
import type { Subsystem } from "../../core/subsystems/define-game";
import { damageCounter, statDamageChange } from "../../core/subsystems/stat-damage";
import { SECONDS } from "../../core/values/durations";
import { half, reason } from "../../core/values/reasons";
import { named, text, word, type Text } from "../../core/values/text";
import type { PreparedCreature } from "../../core/world/prepared-creature";
import { RULINGS } from "./rulings";
import { removeBySpan, type Span } from "./spans";
import { sustainedBy } from "./sustain";

const HOURS_BETWEEN = 2;

/** What each rest restores of a pool's maximum, and the conditions that it ends. */
const BENEFITS: Record<string, { pools: Record<string, "half" | "all">; ends: Span[] }> = {
  short: { pools: { sp: "half", mp: "half" }, ends: [] },
  long: { pools: { hp: "half", sp: "all", mp: "all" }, ends: ["temporary"] },
  full: { pools: { hp: "all", sp: "all", mp: "all" }, ends: ["temporary", "lasting"] },
};
const KINDS = Object.keys(BENEFITS);

export const lossLabel = (stat: string): Text => text("affinity.lost", { stat: word(stat) });

const regainStats = (creature: PreparedCreature): Change[] =>
  creature.world.stats.map((stat) =>
    statDamageChange(creature.id, stat, 0 - creature.counter(damageCounter(stat)), lossLabel),
  );

/**
 * Refuses the same kind of rest twice running, a rest too soon after another, or one while sustaining a power. Only the
 * last rest is stored.
 */
function refusal(creature: PreparedCreature, { kind, from }: Rest): Text | undefined {
  const who = named(creature.id);
  if (lastRest(creature, kind)) return text("affinity.rest.again", { who, rest: word(`${kind}-rest`) });
  const ended = Math.max(...KINDS.map((one) => lastRest(creature, one)?.until ?? -Infinity));
  const minutes = Math.ceil((ended + HOURS_BETWEEN * SECONDS.hours - from) / SECONDS.minutes);
  if (minutes > 0) return text("affinity.rest.tooSoon", { who, minutes });
  const [held] = sustainedBy(creature);
  return held && text("affinity.rest.sustaining", { who, power: held.data.name });
}

function onRest(creature: PreparedCreature, { kind }: Rest): Recovery {
  const { id: to } = creature;
  const { pools = {}, ends = [] } = BENEFITS[kind] ?? {};
  const cures = [...removeBySpan(creature, ends), ...(kind === "full" ? regainStats(creature) : [])];
  // Apply the cures first, because a condition may have lowered a pool's maximum.
  const cured = applyChanges(creature.world, cures, "").creature(to);
  const spent = Object.entries(pools).filter(([pool]) => cured.pool(pool).value < cured.pool(pool).max.total);
  const restored = spent.map(([pool, share]): Change => {
    const max = cured.pool(pool).max.total;
    const amount = share === "half" ? half(max) : max;
    const reasons = [reason(text(`affinity.rest.${share}`, { max }), amount, "book")];
    return { kind: "heal", to, pool, amount, reasons, tags: [] };
  });
  const forgotten = KINDS.filter((one) => one !== kind).map((one) => forgetRest(creature, one));
  return { changes: [...cures, ...restored, ...forgotten] };
}

export const resting: Subsystem = {
  rests: {
    short: { hours: RULINGS.shortRestHours, refreshes: ["short-rest"], refusal },
    long: { hours: RULINGS.longRestHours, sleep: true, refreshes: ["short-rest", "long-rest"], refusal },
    full: { hours: 24, refreshes: ["short-rest", "long-rest"], refusal },
  },
  onRest,
  panels(creature) {
    const last = KINDS.find((kind) => lastRest(creature, kind));
    return last ? [{ place: "main", lines: [{ label: text("affinity.rest.last"), value: word(`${last}-rest`) }] }] : [];
  },
};
