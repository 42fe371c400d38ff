import { previewOf } from "../commands/resolve";
import type { Space } from "../map/geometry";
import type { Action } from "../values/panel";
import type { Side } from "../world/turn-order";
import type { World } from "../world/world";
import { Tactics, type Choice, type Combatant, type TacticsOptions } from "./tactics";
import { vitalsOf } from "./worth";

/** What the tactics would have a creature do. */
export interface Proposal {
  action: Action;
  /** The ids of those that it is aimed at, the nearest first. */
  to: string[];
  /** The feet that it must move first. */
  moves: number;
  /** Whether it is then near enough to act. */
  arrives: boolean;
}

/**
 * What each of these creatures should do now, or undefined for one with nothing worth doing. `members` says who of the
 * world takes part. Each creature allows for the targets of those before it, and for `targets`, those of the others.
 */
export function propose(
  world: World,
  members: Record<string, { side: Side; space?: Space }>,
  actors: string[],
  settings: TacticsOptions,
  targets: Record<string, string> = {},
): (Proposal | undefined)[] {
  const ids = [...world.creatures.keys()];
  const combatants = ids.map((id): Combatant => {
    const { side = "enemies", space } = members[id] ?? {};
    return {
      id,
      vitals: vitalsOf(world.creature(id)),
      side,
      space,
      present: id in members,
      target: id in targets ? ids.indexOf(targets[id] ?? "") : undefined,
    };
  });
  const tactics = new Tactics(world, combatants, settings);
  return actors.map((id) => {
    const index = ids.indexOf(id);
    const combatant = combatants[index];
    const isAllowed = ({ option, target, caught }: Choice): boolean =>
      previewOf(world, tactics.commandOf(option, caught ?? [target])) !== undefined;
    const choice = combatant?.vitals.canAct ? tactics.choices(index).find(isAllowed) : undefined;
    if (!combatant || !choice) return undefined;
    const [from, to] = [combatant.space, choice.space];
    combatant.target = choice.target;
    return {
      action: choice.option.action,
      to: (choice.caught ?? [choice.target]).map((one) => ids[one] ?? ""),
      moves: from && to ? Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) : 0,
      arrives: choice.arrives,
    };
  });
}
