import type { Being } from "../being";
import { describeSeconds, SECONDS, secondsOf, type Duration } from "../durations";
import { exemptionOf } from "../traits/exempt";
import { half, remark } from "../reasons";
import { tagSet } from "../rolls/influences";
import { text } from "../text";
import type { Situation } from "../traits/active-rule";
import type { RuleOf } from "../traits/kinds";
import { limitOf, LONGEST_WAIT } from "../turns/until";
import type { ConditionChange } from "./change";
import type { Draft } from "./draft";

/** Rounds are halved, minutes become rounds, and anything longer is quartered. */
function byUnit({ amount, unit }: Duration): Duration {
  if (unit === "rounds") return { amount: half(amount), unit };
  if (unit === "minutes") return { amount, unit: "rounds" };
  return { amount: secondsOf({ amount, unit }) / 4 / SECONDS.minutes, unit: "minutes" };
}

const shortened = (duration: Duration, by: RuleOf<"shorten">["by"]): Duration =>
  by === "unit" ? byUnit(duration) : { amount: half(secondsOf(duration) / SECONDS.rounds), unit: "rounds" };

export function applyCondition(draft: Draft, change: ConditionChange): void {
  const { to, id, cause, onlyFrom, item, until, tags = [] } = change;
  if (!change.active) {
    draft.removeConditions(to, (entry) => entry.id === id && (!onlyFrom || entry.cause === onlyFrom));
    if (onlyFrom && draft.being(to).is(id)) return;
    for (const ruleset of draft.world.rulesets) ruleset.afterCure?.(draft, draft.being(to), id);
    return;
  }
  const target = draft.being(to);
  const { remarks } = draft.report;
  const situation = { tags: tagSet([...tags, id]) };
  const exemption =
    exemptionOf(target, tags, tags.includes("helpful") ? "help" : "harm") ??
    draft.world.rulesets.map((ruleset) => ruleset.negates?.(draft, change)).find(Boolean);
  if (exemption) return void remarks.push(exemption);
  // A blanket immunity wards off what is inflicted, and of what the table sets by hand only what it names.
  const immunity = target
    .rules("immune", situation)
    .find(({ rule }) => (rule.condition ? rule.condition === id : tags.length > 0 || rule.any.includes(id)));
  if (immunity) {
    const { instead } = immunity.rule;
    remarks.push(immunity.remark(instead ? "absorption" : "immunity"));
    if (instead) draft.addCondition(to, { id: instead });
    return;
  }
  let { duration } = change;
  for (const source of duration ? target.rules("shorten", situation) : []) {
    duration &&= shortened(duration, source.rule.by);
    const label = text("reason.shortened", {
      source: source.item.name,
      duration: describeSeconds(duration ? secondsOf(duration) : 0),
    });
    remarks.push(remark(label, source.provenance()));
  }
  if (duration?.amount === 0) return;
  const definition = change.definition ?? draft.world.condition(id);
  draft.addCondition(to, {
    id,
    ...(cause !== undefined && { cause }),
    ...(item !== undefined && { item }),
    ...(tags.length > 0 && { tags }),
    ...(until && { until: limitOf(until, to, cause), expires: draft.world.now + LONGEST_WAIT }),
    ...(duration && { expires: draft.world.now + secondsOf(duration) }),
    ...((change.definition || definition?.origin === "homebrew") && { definition }),
  });
}

/** The conditions that end when this happens to their bearer. */
export const conditionsEnding = (being: Being, on: RuleOf<"ends">["on"], situation?: Situation): string[] =>
  being
    .rules("ends", situation)
    .flatMap(({ rule, item }) => (rule.on === on && item.type === "condition" ? [item.slug] : []));

export function endConditions(draft: Draft, to: string, on: RuleOf<"ends">["on"]): void {
  const ending = conditionsEnding(draft.being(to), on);
  draft.removeConditions(to, ({ id }) => ending.includes(id));
}
