import { toFeet, type Point } from "@fourfold/rules";

type Spot = Point & { elevation: number };

/** The middle of the token's space that lies nearest to a point. */
function nearestSpace({ center, bounds, document }: Token.Implementation, to: Point): Spot {
  const along = (axis: "x" | "y", extent: number): number => {
    const spread = Math.max(0, extent - (canvas.grid?.size ?? extent)) / 2;
    return Math.min(center[axis] + spread, Math.max(center[axis] - spread, to[axis]));
  };
  return { x: along("x", bounds.width), y: along("y", bounds.height), elevation: document.elevation };
}

/** Converts from the scene's units to feet. */
const feetAlong = (from: Spot, to: Spot): number =>
  toFeet(canvas.grid?.measurePath([from, to], {}).distance ?? Infinity, canvas.scene?.grid.units);

/** Measured between the tokens' nearest spaces, so that an adjacent large creature is one space away. */
export function feetBetween(from: Token.Implementation, to: Token.Implementation): number {
  const end = nearestSpace(to, from.center);
  return feetAlong(nearestSpace(from, end), end);
}

/** From the token's nearest space, along the ground. */
export function feetTo(from: Token.Implementation, { x, y }: Point): number {
  const start = nearestSpace(from, { x, y });
  return feetAlong(start, { ...start, x, y });
}
