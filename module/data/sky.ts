import { isObject, pickFields, SKY_FIELDS, type Sky } from "@fourfold/rules";

/** Whether a light is set to shine at this level of the scene's darkness. */
export const shinesAt = (level: number, { min, max }: { min?: number; max?: number }): boolean =>
  level >= (min ?? 0) && level <= (max ?? 1);

export function skyOf(scene: Scene.Implementation): Sky {
  const { darknessLevel: darkness, globalLight } = scene.environment;
  const said: unknown = scene.getFlag("fourfold", "sky");
  return {
    ...pickFields(SKY_FIELDS, isObject(said) ? said : {}),
    darkness,
    lit: globalLight.enabled && shinesAt(darkness, globalLight.darkness),
  };
}
