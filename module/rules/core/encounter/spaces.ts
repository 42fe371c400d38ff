import { middleOf, type Space } from "../map/geometry";
import type { Area } from "../values/area";
import { SQUARE } from "../values/units";

// Where creatures stand, in feet. There are no walls, and nobody blocks anybody.

/** The distance between two creatures, as between their nearest squares. Neighbours are one square apart. */
export function feetApart(a: Space, b: Space): number {
  const gap = (from: number, length: number, other: number, otherLength: number): number =>
    Math.max(from - other - otherLength, other - from - length);
  return SQUARE + Math.max(0, gap(a.x, a.width, b.x, b.width), gap(a.y, a.height, b.y, b.height));
}

/** Where a creature stands after moving up to `feet` toward another. A diagonal counts as one square. */
export function movedToward(mover: Space, goal: Space, feet: number): Space {
  const [from, to] = [middleOf(mover), middleOf(goal)];
  const toward = (by: number): number => Math.sign(by) * Math.min(feet, Math.abs(by));
  return feet > 0 ? { ...mover, x: mover.x + toward(to.x - from.x), y: mover.y + toward(to.y - from.y) } : mover;
}

/** With no map, an area catches one creature, and one more for each this many feet of its size. */
const FEET_PER_CREATURE = 10;

export const caughtWithoutMap = ({ size }: Area): number => 1 + Math.floor(size / FEET_PER_CREATURE);
