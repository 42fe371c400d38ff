import {
  isObject,
  letsDaylightIn,
  pickFields,
  SCENE_LIGHTING_FIELDS,
  type SceneLighting,
  type Values,
} from "@fourfold/rules";
import { write } from "./write";

/** Whether a light is set to shine at this level of the scene's darkness. */
export const shinesAt = (level: number, { min, max }: { min?: number; max?: number }): boolean =>
  level >= (min ?? 0) && level <= (max ?? 1);

export function sceneLightingOf(scene: Scene.Implementation): SceneLighting {
  const { darknessLevel: darkness, globalLight } = scene.environment;
  const said: unknown = scene.getFlag("fourfold", "sky");
  return {
    ...pickFields(SCENE_LIGHTING_FIELDS, isObject(said) ? said : {}),
    darkness,
    tokenVision: scene.tokenVision,
    lit: globalLight.enabled && shinesAt(darkness, globalLight.darkness),
  };
}

/**
 * Saves the scene's sky. Global illumination stands for daylight, so it is switched when the sky starts or stops
 * letting daylight in.
 */
export function saveSky(scene: Scene.Implementation, sky: Values<typeof SCENE_LIGHTING_FIELDS>): Promise<void> {
  const lit = letsDaylightIn(sky);
  const changed = lit !== letsDaylightIn(sceneLightingOf(scene));
  return write(scene, { "flags.fourfold.sky": sky, ...(changed && { "environment.globalLight.enabled": lit }) });
}
