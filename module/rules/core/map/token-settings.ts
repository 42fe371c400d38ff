import type { PreparedCreature } from "../world/prepared-creature";
import type { RuleOf } from "../world/traits/kinds";
import type { Lighting } from "./lighting";

const FOOTPRINTS: Record<string, number> = {
  "sub-tiny": 0.5,
  tiny: 0.5,
  "very-small": 0.5,
  large: 2,
  huge: 3,
  "very-large": 3,
  giant: 4,
  gargantuan: 4,
  colossal: 5,
  "super-gargantuan": 5,
};

/** The token settings that follow from a creature's size and rules. Distances are in feet, and 0 means none. */
export interface TokenSettings {
  /** The token's width in grid spaces. */
  footprint: number;
  light: [bright: number, dim: number];
  /** The range of vision without light, and whether that vision is gray. */
  sight: [range: number, gray: boolean];
  /** The range of vision in lit areas, if the game sets a limit. */
  horizon: number;
  /**
   * The ranges for detecting the invisible: by sight, by a sightless sense that works in darkness, and by any other
   * sightless sense.
   */
  finds: { seeing: number; sensing: number; feeling: number };
}

export function tokenSettingsOf(
  creature: PreparedCreature,
  { light, tags }: Lighting = { light: "dark", tags: [] },
): TokenSettings {
  const situation = { tags: new Set(tags) };
  const senses = creature.rules("sense", situation);
  const bestRange = (fits: (rule: RuleOf<"sense">) => boolean): number =>
    Math.max(0, ...senses.filter(({ rule }) => fits(rule)).map((one) => one.amount(one.rule.range)));
  const detectionRange = (fits: (rule: RuleOf<"sense">) => boolean): number =>
    bestRange((rule) => rule.pierces.includes("invisible") && fits(rule));
  const lightRadius = (radius: "bright" | "dim"): number =>
    Math.max(0, ...creature.rules("light", situation).map((one) => one.amount(one.rule[radius])));

  // Use darkness even in daylight, because a sunlit scene can still have unlit corners.
  const poorLight = tags.includes("magical-darkness") ? "magical-darkness" : light === "dim" ? "dim" : "dark";
  const range = bestRange(({ pierces }) => pierces.includes(poorLight));
  const inColour = bestRange(({ pierces, sightless }) => !sightless && pierces.includes("magical-darkness"));
  const horizon = creature.world.game.sight?.[light === "dim" || light === "dark" ? "dim" : "day"];
  return {
    footprint: FOOTPRINTS[creature.source.size] ?? 1,
    light: [lightRadius("bright"), lightRadius("dim")],
    sight: [range, range > inColour],
    horizon: horizon ? Math.max(horizon, range) : 0,
    finds: {
      seeing: detectionRange(({ sightless }) => !sightless),
      sensing: detectionRange(({ sightless, pierces }) => sightless && pierces.includes("dark")),
      feeling: detectionRange(({ sightless, pierces }) => sightless && !pierces.includes("dark")),
    },
  };
}
