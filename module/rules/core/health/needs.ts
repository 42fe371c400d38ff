import type { Being } from "../being";
import type { Change } from "../changes/change";
import { SECONDS } from "../durations";
import type { Panel } from "../panel";
import { reason, type Reason } from "../reasons";
import { text } from "../text";
import type { ActiveRule } from "../traits/active-rule";

type Need = ActiveRule<"need">;

const keyOf = ({ item, rule }: Need): string => `need:${item.id}:${rule.need}`;

export const meetNeed = (need: Need): Change => ({
  kind: "mark",
  to: need.owner.id,
  key: keyOf(need),
  mark: { data: { at: need.owner.world.now } },
});

/** A need is counted from when time first passes for its bearer, so that nobody enters the story already sick. */
export const startNeeds = (being: Being): Change[] =>
  being.rules("need").flatMap((need) => (being.mark(keyOf(need)) ? [] : [meetNeed(need)]));

/** Below 0 while it is not yet due. */
function hoursOverdue(need: Need): number {
  const { now } = need.owner.world;
  const met = Number(need.owner.mark(keyOf(need))?.data.at ?? now);
  return Math.floor((now - met) / SECONDS.hours) - need.amount(need.rule.hours);
}

/** What unmet needs take from the maximum of health. */
export const wasting = (being: Being): Reason[] =>
  being.rules("need").flatMap((need) => {
    const [overdue, { every }] = [hoursOverdue(need), need.rule];
    if (every === undefined || overdue < 0) return [];
    return [reason(need.item.name, -1 - Math.floor(overdue / Math.max(1, need.amount(every))), need.provenance())];
  });

export const needsPanel = (being: Being): Panel => ({
  place: "vitals",
  lines: being.rules("need").map((need) => {
    const overdue = hoursOverdue(need);
    const command = { do: "provide", who: being.id, with: need.item.id };
    return {
      label: need.item.name,
      value: text(overdue < 0 ? "need.due" : "need.overdue", { hours: Math.abs(overdue) }),
      actions: [{ label: text(`need.met.${need.rule.need}`), command }],
    };
  }),
});
