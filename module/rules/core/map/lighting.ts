import { COMMON_RULINGS } from "../values/common-rulings";
import { choice, flag, initially, type Values } from "../values/fields";
import type { Light } from "../rolls/modifiers";
import type { World } from "../world/world";

/** The scene settings that the GM picks under "Sun and roof". */
export const SCENE_LIGHTING_FIELDS = {
  roof: initially("open-sky", choice(["open-sky", "indoors", "windowless", "underground"])),
  sun: flag(),
  "magical-darkness": flag(),
};

export interface SceneLighting extends Values<typeof SCENE_LIGHTING_FIELDS> {
  /** From 0 at noon to 1 at midnight. */
  darkness: number;
  /** The scene's global illumination is shining. */
  lit: boolean;
  /** With token vision on and no global illumination, the scene is dark away from light sources. */
  tokenVision?: boolean;
}

export interface Point {
  x: number;
  y: number;
}

/** A source of light. Its radii are in the same unit as its position. */
export interface LightSource extends Point {
  bright: number;
  dim: number;
  /** The width of its cone in degrees, and where that points: 0 is down the map, and 90 is left. */
  angle: number;
  rotation: number;
  /** The source spreads magical darkness instead of light. */
  negative?: boolean;
  /** Whether a wall blocks the light from reaching the point. */
  shaded?(point: Point): boolean;
}

export interface Lighting {
  light: Light;
  tags: string[];
}

export const letsDaylightIn = (sky: Values<typeof SCENE_LIGHTING_FIELDS>): boolean =>
  sky.roof !== "underground" && sky.roof !== "windowless" && !sky["magical-darkness"];

/** The highest darkness level that is not yet dark. */
export const lastDaylight = (world: World): number =>
  Math.max(0, Math.ceil(world.ruling(COMMON_RULINGS.darkFrom) * 100) - 1) / 100;

function ambientLight(world: World, sky: SceneLighting): Light {
  const { roof, sun, darkness, lit, tokenVision } = sky;
  if (!lit && (tokenVision || !letsDaylightIn(sky))) return "dark";
  if (!lit && darkness >= world.ruling(COMMON_RULINGS.darkFrom)) return "dark";
  if (darkness >= world.ruling(COMMON_RULINGS.dimFrom)) return "dim";
  return sun && roof === "open-sky" ? "bright" : "normal";
}

function lightFrom(point: Point, source: LightSource): Light | undefined {
  const [across, down] = [point.x - source.x, point.y - source.y];
  const distance = Math.hypot(across, down);
  const bearing = (Math.atan2(-across, down) * 180) / Math.PI;
  const offAxis = Math.abs(((Math.abs(bearing - source.rotation) + 180) % 360) - 180);
  const reach = Math.max(source.bright, source.dim);
  if (!reach || distance > reach || (distance && offAxis > (source.angle || 360) / 2) || source.shaded?.(point))
    return undefined;
  return source.bright && distance <= source.bright ? "normal" : "dim";
}

/**
 * The brightest light that reaches a point. A light source gives at most normal light, and never lifts magical
 * darkness.
 */
export function lightingAt(
  world: World,
  sky: SceneLighting,
  lights: LightSource[] = [],
  point: Point = { x: 0, y: 0 },
): Lighting {
  const tags = sky.roof === "open-sky" ? [] : [sky.roof];
  if (sky["magical-darkness"] || lights.some((source) => source.negative && lightFrom(point, source)))
    return { light: "dark", tags: [...tags, "magical-darkness"] };
  const reaching = new Set([ambientLight(world, sky), ...lights.map((source) => lightFrom(point, source))]);
  return { light: (["bright", "normal", "dim"] as const).find((light) => reaching.has(light)) ?? "dark", tags };
}
