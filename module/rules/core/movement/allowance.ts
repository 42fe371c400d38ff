import type { Being } from "../being";
import { stretchOf } from "./ceiling";
import { paceOf, type Gait } from "./costs";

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
export function allowanceOf(being: Being, gait: Gait, left: number = Infinity): Allowance {
  const speed = Math.min(paceOf(being, gait)?.speed ?? 0, left);
  const { least = 0, climb = Infinity } = (gait === "fly" && being.world.game.flight?.(being)) || {};
  return {
    speed,
    least: Math.min(least, speed),
    climb,
    takesOff: gait !== "fly" || !being.rules("noTakeOff").length,
    stretch: gait === "ceiling" ? stretchOf(being) : undefined,
  };
}

export function faultIn({ cost, climbed, tookOff, endsAloft }: Path, allowed: Allowance): PathFault | undefined {
  if (tookOff && !allowed.takesOff) return "takeOff";
  if (cost > allowed.speed) return "beyond";
  if (climbed > allowed.climb) return "steep";
  return endsAloft && cost < allowed.least ? "short" : undefined;
}
