import {
  isMovementAction,
  MOVEMENT_ACTIONS,
  paceOf,
  passingCost,
  type PreparedCreature,
  type MovementAction,
} from "@fourfold/rules";
import { levelOf } from "../compat";
import { modelOfActor } from "../data/creature-model";
import { logIfFails } from "../log-if-fails";
import { registerGround } from "./ground";
import { registerRuler } from "./ruler";

type Mover = TokenDocument.Implementation;
interface Space {
  i: number;
  j: number;
}
type CostFunction = (cost: number, from: Space, to: Space, distance: number) => number;

const keyOf = ({ i, j }: Space): string => `${i},${j}`;

/**
 * The cost multiplier for entering each space that holds another creature. Tokens that the user cannot see are ignored,
 * or the ruler would reveal them.
 */
function crowdAround(mover: Mover, creature: PreparedCreature): (space: Space) => number {
  const spaces = new Map<string, Mover[]>();
  for (const other of mover.parent?.tokens ?? []) {
    const shown = !other.hidden && other.object?.visible && other.disposition !== CONST.TOKEN_DISPOSITIONS.SECRET;
    const beside = other.elevation === mover.elevation && levelOf(other) === levelOf(mover);
    if (!shown || !beside || other.id === mover.id) continue;
    for (const key of other.getOccupiedGridSpaceOffsets().map(keyOf))
      spaces.set(key, [...(spaces.get(key) ?? []), other]);
  }
  const costOf = ({ actor, disposition }: Mover): number => {
    const other = modelOfActor(actor)?.creature;
    return other ? passingCost(creature, other, disposition === mover.disposition) : 1;
  };
  return (space) => Math.max(1, ...(spaces.get(keyOf(space)) ?? []).map(costOf));
}

/**
 * Foundry's `cost` already includes the terrain. The highest of that, the creature's pace and the occupied space
 * counts.
 */
function costFunction(mover: Mover, action: MovementAction): CostFunction {
  const creature = modelOfActor(mover.actor)?.creature;
  if (!creature) return (cost) => cost;
  const pace = paceOf(creature, action)?.cost ?? 1;
  const crowd = crowdAround(mover, creature);
  return (cost, _from, to, distance) => Math.max(cost, distance * Math.max(pace, crowd(to)));
}

function addMovementActions(): void {
  const { actions } = CONFIG.Token.movement;
  const swing = { label: "FOURFOLD.word.swing", icon: "fa-solid fa-link", img: "systems/fourfold/icons/monkey.svg" };
  const ceiling = {
    label: "FOURFOLD.word.ceiling",
    icon: "fa-solid fa-spider",
    img: "systems/fourfold/icons/hanging-spider.svg",
  };
  Object.assign(actions, { swing: { ...actions.climb, ...swing }, ceiling: { ...actions.climb, ...ceiling } });
  for (const action of Object.keys(MOVEMENT_ACTIONS).filter(isMovementAction)) {
    Object.assign(actions[action] ?? {}, {
      canSelect({ actor }: Pick<Mover, "actor">): boolean {
        const creature = modelOfActor(actor)?.creature;
        return !creature || paceOf(creature, action) !== undefined;
      },
      getCostFunction: (mover: Mover) => costFunction(mover, action),
    });
  }
}

export function registerMovement(): void {
  registerRuler();
  logIfFails("the costs of movement", addMovementActions);
  logIfFails("the costs of ground", registerGround);
}
