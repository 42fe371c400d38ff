import { SECONDS } from "../values/durations";
import { listOf } from "../values/fields";
import { reason, type Reason } from "../values/reasons";
import type { PreparedCreature } from "./prepared-creature";
import { gameTime, State, type StateChange } from "./state";
import type { ActiveRule } from "./traits/active-rule";

const MOST_TIMES = 100;

type Need = ActiveRule<"need">;

/** When a need was last met, and the times before that. */
const MET = new State("need", { at: gameTime(), earlier: listOf(gameTime()) });
const idOf = ({ item, rule }: Need): string => `${item.id}:${rule.need}`;

/** The last times at which the need was met, as many as it asks for in one span, the oldest first. */
function timesMet(need: Need): number[] {
  const { at = need.owner.world.now, earlier = [] } = MET.of(need.owner.source, idOf(need)) ?? {};
  const known = [...earlier, at];
  const count = Math.min(MOST_TIMES, Math.max(1, need.amount(need.rule.times ?? "1")));
  return [...Array<number>(count).fill(Math.min(...known)), ...known].slice(-count);
}

export const meetNeed = (need: Need): StateChange =>
  MET.set(need.owner, { at: need.owner.world.now, earlier: timesMet(need).slice(1) }, { id: idOf(need) });

/** Counts the need from now, whenever it was met before. */
export const beginNeed = (need: Need): StateChange =>
  MET.set(need.owner, { at: need.owner.world.now }, { id: idOf(need) });

/** A need is counted from when time first passes for its bearer, so that nobody enters the story already sick. */
export const startNeeds = (creature: PreparedCreature): StateChange[] =>
  creature.rules("need").flatMap((need) => (MET.of(creature.source, idOf(need)) ? [] : [beginNeed(need)]));

/** How many times as fast as usual the creature suffers from going without. A trait's own need already counts that in. */
const urgencyOf = ({ owner, rule, item }: Need): number =>
  item.type === "condition"
    ? owner.rules("greaterNeed").reduce((all, one) => all * (one.rule.need === rule.need ? one.rule.factor : 1), 1)
    : 1;

/** Below 0 while it is not yet due. */
export function hoursOverdue(need: Need): number {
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
