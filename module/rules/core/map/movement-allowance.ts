import { creatureHooks, firstAnswer } from "../world/hooks";
import type { PreparedCreature } from "../world/prepared-creature";
import { stretchOf } from "./ceiling";
import { paceOf, type MovementAction } from "./movement-costs";

/** What a creature may do with one movement action in a turn, in feet. */
export interface Allowance {
  speed: number;
  /** What it must cover to stay aloft, and the most that it can rise and sink. */
  least: number;
  climb: number;
  takesOff: boolean;
  /** It needs a check for each stretch of this length. */
  stretch?: number;
}

/** A turn's movement up to one point, in feet. */
export interface Path {
  cost: number;
  /** All that it has risen and sunk in flight. */
  climbed: number;
  /** It left the ground in flight, and not by a drop. */
  tookOff: boolean;
  /** It stops here, without having landed. */
  endsAloft: boolean;
}

export type PathFault = "takeOff" | "beyond" | "steep" | "short";

/** `left` is the most that its turn leaves it. */
export function allowanceOf(creature: PreparedCreature, gait: MovementAction, left: number = Infinity): Allowance {
  const speed = Math.min(paceOf(creature, gait)?.speed ?? 0, left);
  const { least = 0, climb = Infinity } =
    (gait === "fly" && firstAnswer(creatureHooks(creature.world, "flight"), creature)) || {};
  return {
    speed,
    least: Math.min(least, speed),
    climb,
    takesOff: gait !== "fly" || !creature.rules("noTakeOff").length,
    stretch: gait === "ceiling" ? stretchOf(creature) : undefined,
  };
}

export function faultIn({ cost, climbed, tookOff, endsAloft }: Path, allowed: Allowance): PathFault | undefined {
  if (tookOff && !allowed.takesOff) return "takeOff";
  if (cost > allowed.speed) return "beyond";
  if (climbed > allowed.climb) return "steep";
  return endsAloft && cost < allowed.least ? "short" : undefined;
}
