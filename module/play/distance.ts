import { toFeet, type Point } from "@fourfold/rules";

/** Across the scene in view, whatever its units. */
export const feetBetween = (from: Point, to: Point): number =>
  toFeet(canvas.grid?.measurePath([from, to], {}).distance ?? Infinity, canvas.scene?.grid.units);
