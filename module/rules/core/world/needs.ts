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

/** The most recent times at which the need was met, oldest first: as many as the rule's `times` asks for. */
function timesMet(need: Need): number[] {
  const { at = need.owner.world.now, earlier = [] } = MET.of(need.owner.source, idOf(need)) ?? {};
  const known = [...earlier, at];
  const count = Math.min(MOST_TIMES, Math.max(1, need.amount(need.rule.times ?? "1")));
  return [...Array<number>(count).fill(Math.min(...known)), ...known].slice(-count);
}

export const meetNeed = (need: Need): StateChange =>
  MET.set(need.owner, { at: need.owner.world.now, earlier: timesMet(need).slice(1) }, { id: idOf(need) });

/** Restarts a need's clock from now, and forgets when it was met before. */
export const beginNeed = (need: Need): StateChange =>
  MET.set(need.owner, { at: need.owner.world.now }, { id: idOf(need) });

/**
 * Starts the clock of each need that has none. Called when time passes, so that a new creature does not begin overdue.
 */
export const startNeeds = (creature: PreparedCreature): StateChange[] =>
  creature.rules("need").flatMap((need) => (MET.of(creature.source, idOf(need)) ? [] : [beginNeed(need)]));

/**
 * How many times faster than usual the creature suffers from a condition's need. A trait's own need already allows for
 * this.
 */
const urgencyOf = ({ owner, rule, item }: Need): number =>
  item.type === "condition"
    ? owner.rules("greaterNeed").reduce((all, one) => all * (one.rule.need === rule.need ? one.rule.factor : 1), 1)
    : 1;

/** Negative while the need is not yet due. */
export function hoursOverdue(need: Need): number {
  const hours = Math.floor((need.owner.world.now - Math.min(...timesMet(need))) / SECONDS.hours);
  return hours - Math.floor(need.amount(need.rule.hours) / urgencyOf(need));
}

/** What unmet needs subtract from maximum health. Only the worst need of each kind counts. */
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
