import type { Area } from "../values/area";
import { AREA_RULINGS } from "../values/common-rulings";
import type { Zone } from "../values/zone";
import type { World } from "../world/world";
import type { Point } from "./lighting";

/** The rectangle that a creature stands on. */
export interface Space extends Point {
  width: number;
  height: number;
}

const DEGREE = Math.PI / 180;
/** A tolerance, so that floating-point error does not exclude a creature on the exact edge. */
const EPSILON = 1e-6;

export const middleOf = ({ x, y, width, height }: Space): Point => ({ x: x + width / 2, y: y + height / 2 });

/**
 * Places an area on the scene. A burst is centred on `aim`. Other shapes start from the user's centre, extend their
 * size beyond the user's edge, and point at `aim`.
 */
export function zoneOf(world: World, { shape, size }: Area, user: Space, aim: Point, pixelsPerFoot: number): Zone {
  const circle = { form: "circle", direction: 0, spread: 0, length: size * pixelsPerFoot } as const;
  if (shape === "burst") return { ...circle, x: aim.x, y: aim.y };
  const { x, y } = middleOf(user);
  const around = { ...circle, x, y, length: circle.length + Math.max(user.width, user.height) / 2 };
  if (shape === "emanation") return around;
  const direction = (Math.atan2(aim.y - y, aim.x - x) / DEGREE + 360) % 360;
  return shape === "cone"
    ? { ...around, direction, form: "cone", spread: spreadOf(world, shape) }
    : { ...around, direction, form: "ray", spread: spreadOf(world, shape) * pixelsPerFoot };
}

/** Whether a point is inside the zone. */
export function holds({ form, x, y, length, direction, spread }: Zone, point: Point): boolean {
  const away = Math.hypot(point.x - x, point.y - y);
  const off = Math.atan2(point.y - y, point.x - x) - direction * DEGREE;
  const [along, across] = [away * Math.cos(off), Math.abs(away * Math.sin(off))];
  if (form === "ray") return along >= -EPSILON && along <= length + EPSILON && across <= spread / 2 + EPSILON;
  return away <= length + EPSILON && (form === "circle" || along >= away * Math.cos((spread * DEGREE) / 2) - EPSILON);
}

/** The zone's outline as a polygon. Curves are cut into steps of 5 degrees or less. */
export function outlineOf({ form, x, y, length, direction, spread }: Zone): Point[] {
  const at = (degrees: number, along: number, across: number = 0): Point => {
    const [cos, sin] = [Math.cos(degrees * DEGREE), Math.sin(degrees * DEGREE)];
    return { x: x + along * cos - across * sin, y: y + along * sin + across * cos };
  };
  const side = spread / 2;
  if (form === "ray")
    return [at(direction, 0, -side), at(direction, length, -side), at(direction, length, side), at(direction, 0, side)];
  if (form === "circle") return Array.from({ length: 72 }, (_, step) => at(step * 5, length));
  const steps = Math.ceil(spread / 5) || 1;
  const arc = Array.from({ length: steps + 1 }, (_, step) => at(direction - side + (spread * step) / steps, length));
  return [{ x, y }, ...arc];
}

/** The centre of each grid square that a space covers. */
export function squaresOf({ x, y, width, height }: Space, square: number): Point[] {
  const middles = (from: number, span: number): number[] => {
    const count = Math.max(1, Math.round(span / square));
    return Array.from({ length: count }, (_, index) => from + (span * (index + 0.5)) / count);
  };
  return middles(x, width).flatMap((column) => middles(y, height).map((row) => ({ x: column, y: row })));
}

/**
 * The entries of `standing` that have a square inside the zone with no wall between it and the zone's origin, nearest
 * first.
 */
export function caughtIn<T extends { bounds: Space }>(
  zone: Zone,
  standing: T[],
  square: number,
  walled: (from: Point, to: Point) => boolean,
): T[] {
  const origin = { x: zone.x, y: zone.y };
  return standing
    .flatMap((one) => {
      const reached = squaresOf(one.bounds, square).filter((point) => holds(zone, point) && !walled(origin, point));
      const distances = reached.map(({ x, y }) => Math.hypot(x - origin.x, y - origin.y));
      return reached.length ? [{ one, away: Math.min(...distances) }] : [];
    })
    .toSorted((a, b) => a.away - b.away)
    .map(({ one }) => one);
}

/** A cone's angle in degrees, or a line's width in feet. */
export const spreadOf = (world: World, shape: unknown): number =>
  shape === "cone" ? world.ruling(AREA_RULINGS.coneAngle) : shape === "line" ? world.ruling(AREA_RULINGS.lineWidth) : 0;
