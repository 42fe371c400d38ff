import type { Reason, Sum } from "../values/reasons";
import { hookLists } from "../world/hooks";
import type { PreparedCreature } from "../world/prepared-creature";
import type { ActiveRule, Situation } from "../world/traits/active-rule";
import type { RollOptions } from "./modifiers";
import type { Resolver } from "./resolver";

/** How a subsystem takes part in rolls. */
export interface RollHooks {
  /** What it adds to any roll. */
  bonus(roller: PreparedCreature, situation: Situation): Reason[];
  /** The tags that it answers to, for a dialog to offer. */
  ticks(situation: Situation): string[];
  /** What a creature adds to a save, where that is not a score's modifier. */
  saveBonus(creature: PreparedCreature, save: string): number;
  /** The number that a save against a trait's power must meet, where the game adds to it. */
  powerTarget(power: ActiveRule<"power">): Sum;
  /** What a power deals or heals, where the game adds to the `rolled` amount or limits it. */
  powerAmount(power: ActiveRule<"power">, kind: "damage" | "healing", rolled: Reason[], dice: number): Reason[];
  /** Refuses a power whose target it cannot reach. */
  checkTarget(resolver: Resolver, target: PreparedCreature, options: Pick<RollOptions, "places" | "tags">): void;
}

export const rollHooks = hookLists<RollHooks>();
