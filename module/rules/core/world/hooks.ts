import type { BonusKind } from "../values/bonus-kinds";
import type { Reason } from "../values/reasons";
import type { CreatureSource } from "./creature-source";
import type { Item } from "./item";
import type { PreparedCreature } from "./prepared-creature";
import type { Situation } from "./traits/active-rule";
import type { RulesConfig, World } from "./world";

type Lists<Hooks> = { [Name in keyof Hooks]?: NonNullable<Hooks[Name]>[] };

/**
 * Makes the function that lists one layer's hooks by name. It lists the hooks of every active subsystem in order: the
 * game's first, then the extras'.
 */
export function hookLists<Hooks>(): <Name extends keyof Hooks>(world: World, name: Name) => NonNullable<Hooks[Name]>[] {
  const cache = new WeakMap<RulesConfig, Lists<Hooks>>();
  return <Name extends keyof Hooks>({ config, rulesets }: World, name: Name) => {
    const lists: Lists<Hooks> = cache.get(config) ?? {};
    const known = lists[name];
    if (known) return known;
    const subsystems: readonly Partial<Hooks>[] = rulesets.flatMap((ruleset) => ruleset.subsystems);
    const found: NonNullable<Hooks[Name]>[] = [];
    for (const subsystem of subsystems) {
      const hook: Hooks[Name] | undefined = subsystem[name];
      if (hook) found.push(hook);
    }
    cache.set(config, { ...lists, [name]: found });
    return found;
  };
}

/** Calls the hooks in order, and returns the first result that is not undefined. */
export function firstAnswer<Args extends unknown[], Answer>(
  hooks: readonly ((...args: Args) => Answer | undefined)[],
  ...args: Args
): Answer | undefined {
  for (const hook of hooks) {
    const answer = hook(...args);
    if (answer !== undefined) return answer;
  }
  return undefined;
}

/** How a subsystem shapes a creature as it is prepared. */
export interface CreatureHooks {
  /** Turns values typed on the sheet into items with trait rules. */
  innateItems(source: CreatureSource, world: World): Item[];
  /** The conditions that follow from the pools and counters, such as `dying` and `dead`. */
  vitals(creature: PreparedCreature): string[];
  /** Conditions that replace the results of all `vitals` hooks, as during a Last Stand. */
  overrideVitals(creature: PreparedCreature): string[] | undefined;
  /** The lowest value that a pool may fall to. It counts only if it is below the game's own minimum. */
  floor(creature: PreparedCreature, pool: string): number | undefined;
  /** Changes to a pool's maximum, whether the maximum is typed or follows a formula. */
  maxChanges(creature: PreparedCreature, pool: string): Reason[];
  /** Defense before trait rules. */
  defense(creature: PreparedCreature, situation: Situation): Reason[];
  /** Why a kind of bonus to Defense does not count against this attack. Penalties always count. */
  deniesBonus(creature: PreparedCreature, situation: Situation, kind: BonusKind): Reason | undefined;
  /** The equivalent of levels gained, in a game that has no levels. */
  levelsGained(creature: PreparedCreature): Reason;
  /** In feet per turn: the least distance that a flyer must cover, and the most that it can climb or dive. */
  flight(creature: PreparedCreature): { least: number; climb: number } | undefined;
}

export const creatureHooks = hookLists<CreatureHooks>();
