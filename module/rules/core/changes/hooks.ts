import type { Reason } from "../values/reasons";
import type { Text } from "../values/text";
import { hookLists } from "../world/hooks";
import type { PreparedCreature } from "../world/prepared-creature";
import type { World } from "../world/world";
import type { ConditionChange, Damage, DamageTaken } from "./change";
import type { Draft } from "./draft";

/** How a subsystem takes part when damage, healing or a condition is applied. */
export interface ChangeHooks {
  /** Why harm or help with these tags does nothing to the target. */
  exempt(target: PreparedCreature, tags: ReadonlySet<string>, effect: "harm" | "help"): Reason | undefined;
  /** Why two versions of one effect, with these tags, cancel each other on the target. */
  cancels(target: PreparedCreature, one: readonly string[], other: readonly string[]): Reason | undefined;
  /** Why a condition is too late to apply, as when the spell that sustains it has ended. */
  lapsed(world: World, change: ConditionChange): Reason | undefined;
  /** Blocks damage, as a ward does, and returns what is left. Blocked damage does not count as taken. */
  blockDamage(draft: Draft, target: PreparedCreature, amount: number, damage: Damage): number;
  /** Takes damage in place of the pool, as temporary HP does, and returns what is left. That damage counts as taken. */
  absorbDamage(draft: Draft, target: PreparedCreature, amount: number): number;
  /** The points that a ward with these tags loses for each point of this damage that it stops. At 0 it stops none. */
  wardCost(tags: readonly string[], damage: Damage): number;
  /** The groups of creatures that share one of this creature's wards. An area's damage reaches the nearest first. */
  sharedWards(creature: PreparedCreature): string[][];
  afterDamage(draft: Draft, before: PreparedCreature, taken: DamageTaken): void;
  afterHealing(draft: Draft, before: PreparedCreature, healed: number): void;
  /** Runs after a condition is removed on purpose, so that a game can also clear its underlying cause. */
  afterCure(draft: Draft, target: PreparedCreature, condition: string): void;
  /** Why a creature must not go from `before` to `after`, as when that would overdraw its Karma. */
  forbidsChange(before: PreparedCreature, after: PreparedCreature): Text | undefined;
}

export const changeHooks = hookLists<ChangeHooks>();
