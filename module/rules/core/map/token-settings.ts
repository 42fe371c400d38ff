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

/** What a creature's size and rules ask of its token. Distances are in feet, and 0 is none. */
export interface TokenSettings {
  /** Spaces across. */
  footprint: number;
  light: [bright: number, dim: number];
  /** How far it sees with no lamp, and whether that is without colour. */
  sight: [range: number, gray: boolean];
  /** How far it sees what is lit, where the game sets a limit. */
  horizon: number;
  /** How far it finds the invisible: by eye, with no eyes in any darkness, and by feel alone. */
  finds: { seeing: number; sensing: number; feeling: number };
}

export function tokenSettingsOf(
  creature: PreparedCreature,
  { light, tags }: Lighting = { light: "dark", tags: [] },
): TokenSettings {
  const situation = { tags: new Set(tags) };
  const senses = creature.rules("sense", situation);
  const reach = (fits: (rule: RuleOf<"sense">) => boolean): number =>
    Math.max(0, ...senses.filter(({ rule }) => fits(rule)).map((one) => one.amount(one.rule.range)));
  const finding = (fits: (rule: RuleOf<"sense">) => boolean): number =>
    reach((rule) => rule.pierces.includes("invisible") && fits(rule));
  const shining = (radius: "bright" | "dim"): number =>
    Math.max(0, ...creature.rules("light", situation).map((one) => one.amount(one.rule[radius])));

  // A sunlit map can still have unlit corners.
  const poorLight = tags.includes("magical-darkness") ? "magical-darkness" : light === "dim" ? "dim" : "dark";
  const range = reach(({ pierces }) => pierces.includes(poorLight));
  const inColour = reach(({ pierces, sightless }) => !sightless && pierces.includes("magical-darkness"));
  const horizon = creature.world.game.sight?.[light === "dim" || light === "dark" ? "dim" : "day"];
  return {
    footprint: FOOTPRINTS[creature.source.size] ?? 1,
    light: [shining("bright"), shining("dim")],
    sight: [range, range > inColour],
    horizon: horizon ? Math.max(horizon, range) : 0,
    finds: {
      seeing: finding(({ sightless }) => !sightless),
      sensing: finding(({ sightless, pierces }) => sightless && pierces.includes("dark")),
      feeling: finding(({ sightless, pierces }) => sightless && !pierces.includes("dark")),
    },
  };
}
