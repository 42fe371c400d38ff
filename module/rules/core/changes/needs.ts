import type { PreparedCreature } from "../world/prepared-creature";
import type { Change } from "./change";
import { SECONDS } from "../values/durations";
import type { Panel } from "../rolls/panel";
import { reason, type Reason } from "../values/reasons";
import { text } from "../values/text";
import type { ActiveRule } from "../world/traits/active-rule";

const MOST_TIMES = 100;

type Need = ActiveRule<"need">;

export const needKey = ({ item, rule }: Need): string => `need:${item.id}:${rule.need}`;

/** The last times at which the need was met, as many as it asks for in one span, the oldest first. */
function timesMet(need: Need): number[] {
  const { at = need.owner.world.now, earlier = [] } = need.owner.mark(needKey(need))?.data ?? {};
  const known = [earlier, at].flat().map(Number);
  const count = Math.min(MOST_TIMES, Math.max(1, need.amount(need.rule.times ?? "1")));
  return [...Array<number>(count).fill(Math.min(...known)), ...known].slice(-count);
}

export const meetNeed = (need: Need): Change => ({
  kind: "mark",
  to: need.owner.id,
  key: needKey(need),
  mark: { data: { at: need.owner.world.now, earlier: timesMet(need).slice(1) } },
});

/** A need is counted from when time first passes for its bearer, so that nobody enters the story already sick. */
export const startNeeds = (creature: PreparedCreature): Change[] =>
  creature.rules("need").flatMap((need) => (creature.mark(needKey(need)) ? [] : [meetNeed(need)]));

/** How many times as fast as usual the creature suffers from going without. A trait's own need already counts that in. */
const urgencyOf = ({ owner, rule, item }: Need): number =>
  item.type === "condition"
    ? owner.rules("greaterNeed").reduce((all, one) => all * (one.rule.need === rule.need ? one.rule.factor : 1), 1)
    : 1;

/** Below 0 while it is not yet due. */
function hoursOverdue(need: Need): number {
  const hours = Math.floor((need.owner.world.now - Math.min(...timesMet(need))) / SECONDS.hours);
  return hours - Math.floor(need.amount(need.rule.hours) / urgencyOf(need));
}

/** What unmet needs take from the maximum of health. Of several needs of one kind the worst counts. */
export function lossToNeeds(creature: PreparedCreature): Reason[] {
  const worst = new Map<string, Reason>();
  for (const need of creature.rules("need")) {
    const [overdue, { every }] = [hoursOverdue(need), need.rule];
    if (every === undefined || overdue < 0) continue;
    const lost = 1 + Math.floor((overdue * urgencyOf(need)) / Math.max(1, need.amount(every)));
    if (-lost < (worst.get(need.rule.need)?.value ?? 0))
      worst.set(need.rule.need, reason(need.item.name, -lost, need.provenance(every)));
  }
  return [...worst.values()];
}

export const needsPanel = (creature: PreparedCreature): Panel => ({
  place: "vitals",
  lines: creature.rules("need").map((need) => {
    const overdue = hoursOverdue(need);
    const { id, slug, type } = need.item;
    const command =
      type === "condition"
        ? { do: "condition", to: [creature.id], id: slug, active: false }
        : { do: "provide", who: creature.id, with: id };
    return {
      label: need.item.name,
      value: text(overdue < 0 ? "need.due" : "need.overdue", { hours: Math.abs(overdue) }),
      actions: [{ label: text(`need.met.${need.rule.need}`), command }],
    };
  }),
});
