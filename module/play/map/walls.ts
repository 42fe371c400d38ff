import type { Point } from "@fourfold/rules";
import { wallsAround } from "../../compat";

export type WallTest = (from: Point, to: Point) => boolean;

/**
 * Whether a wall of this token's level lies between two points, at its elevation. What stops movement stops an effect:
 * a window does, and a curtain of fog does not.
 */
export const wallTest =
  ({ document }: Token.Implementation, type: "move" | "light" | "sight"): WallTest =>
  (from, to) => {
    if (from.x === to.x && from.y === to.y) return false;
    const { elevation } = document;
    const [start, end] = [
      { x: from.x, y: from.y, elevation },
      { x: to.x, y: to.y, elevation },
    ];
    return CONFIG.Canvas.polygonBackends[type].testCollision(start, end, {
      type,
      mode: "any",
      ...wallsAround(document),
    });
  };
