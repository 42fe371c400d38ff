import type { Reason, Sum } from "../values/reasons";
import { hookLists } from "../world/hooks";
import type { PreparedCreature } from "../world/prepared-creature";
import type { ActiveRule, Situation } from "../world/traits/active-rule";
import type { RollOptions } from "./modifiers";
import type { Resolver } from "./resolver";

/** How a subsystem takes part in rolls. */
export interface RollHooks {
  /** Bonuses that the subsystem adds to any roll. */
  bonus(roller: PreparedCreature, situation: Situation): Reason[];
  /** The tags that the subsystem reacts to, for the roll dialog to offer as checkboxes. */
  ticks(situation: Situation): string[];
  /** A creature's bonus to a save, if that is not simply a score's modifier. */
  saveBonus(creature: PreparedCreature, save: string): number;
  /** The target number for a save against a trait's power, in a game that adds to it. */
  powerTarget(power: ActiveRule<"power">): Sum;
  /** A power's damage or healing, in a game that adds to the `rolled` amount or limits it. */
  powerAmount(power: ActiveRule<"power">, kind: "damage" | "healing", rolled: Reason[], dice: number): Reason[];
  /** Refuses a power that cannot reach its target. */
  checkTarget(resolver: Resolver, target: PreparedCreature, options: Pick<RollOptions, "places" | "tags">): void;
}

export const rollHooks = hookLists<RollHooks>();
