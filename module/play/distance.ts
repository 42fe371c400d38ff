import { toFeet, type Point } from "@fourfold/rules";

/** The middle of the token's space that lies nearest to a point. */
function nearestSpace({ center, bounds, document }: Token.Implementation, to: Point): Point & { elevation: number } {
  const along = (axis: "x" | "y", extent: number): number => {
    const spread = Math.max(0, extent - (canvas.grid?.size ?? extent)) / 2;
    return Math.min(center[axis] + spread, Math.max(center[axis] - spread, to[axis]));
  };
  return { x: along("x", bounds.width), y: along("y", bounds.height), elevation: document.elevation };
}

/** Between their nearest spaces, so that a large neighbour is one space away. The scene's units may be any. */
export function feetBetween(from: Token.Implementation, to: Token.Implementation): number {
  const end = nearestSpace(to, from.center);
  const distance = canvas.grid?.measurePath([nearestSpace(from, end), end], {}).distance;
  return toFeet(distance ?? Infinity, canvas.scene?.grid.units);
}
