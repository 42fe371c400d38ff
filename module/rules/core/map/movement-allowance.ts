import { creatureHooks, firstAnswer } from "../world/hooks";
import type { PreparedCreature } from "../world/prepared-creature";
import { ceilingFeetPerCheck } from "./ceiling";
import { paceOf, type MovementAction } from "./movement-costs";

/** What a creature may do with one movement action in a turn, in feet. */
export interface Allowance {
  speed: number;
  /** The least distance that a flyer must cover to stay aloft, and the most that it can climb or dive. */
  least: number;
  climb: number;
  takesOff: boolean;
  /** The creature needs a check for each stretch of this length. */
  stretch?: number;
}

/** A turn's movement up to one point, in feet. */
export interface Path {
  cost: number;
  /** The total height gained and lost in flight. */
  climbed: number;
  /** The creature took off from the ground, rather than dropping from a height. */
  tookOff: boolean;
  /** The path ends here, in the air. */
  endsAloft: boolean;
}

export type PathFault = "takeOff" | "beyond" | "steep" | "short";

/** `left` caps the speed, for a fighter that has given up some or all of this turn's movement. */
export function allowanceOf(creature: PreparedCreature, action: MovementAction, left: number = Infinity): Allowance {
  const speed = Math.min(paceOf(creature, action)?.speed ?? 0, left);
  const { least = 0, climb = Infinity } =
    (action === "fly" && firstAnswer(creatureHooks(creature.world, "flight"), creature)) || {};
  return {
    speed,
    least: Math.min(least, speed),
    climb,
    takesOff: action !== "fly" || !creature.rules("noTakeOff").length,
    stretch: action === "ceiling" ? ceilingFeetPerCheck(creature) : undefined,
  };
}

/** The first limit that a path breaks, if any. */
export function faultIn({ cost, climbed, tookOff, endsAloft }: Path, allowed: Allowance): PathFault | undefined {
  if (tookOff && !allowed.takesOff) return "takeOff";
  if (cost > allowed.speed) return "beyond";
  if (climbed > allowed.climb) return "steep";
  return endsAloft && cost < allowed.least ? "short" : undefined;
}
