import type { Point } from "@fourfold/rules";
import { wallsAround } from "../../compat";

export type WallTest = (from: Point, to: Point) => boolean;

/**
 * Returns a test of whether a wall lies between two points, at this token's level and elevation. Effects use the "move"
 * type: a window blocks them, and fog does not.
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
