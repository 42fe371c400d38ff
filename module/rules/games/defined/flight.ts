import type { Subsystem } from "../../core/subsystems/define-game";
import { choice, initially } from "../../core/values/fields";
import { text } from "../../core/values/text";
import type { PreparedCreature } from "../../core/world/prepared-creature";
import { speedsOf } from "../../core/world/speeds";

const FIELDS = { maneuverability: initially("average", choice(["poor", "average", "perfect"])) };

const LIMITS = {
  poor: { share: 1, climb: 10 },
  average: { share: 0.5, climb: 35 },
  perfect: { share: 0, climb: Infinity },
};

/** In feet per turn: the least distance that a flyer must cover, and the most that it can climb or dive. */
export function flightOf(
  creature: PreparedCreature,
): { maneuverability: string; least: number; climb: number } | undefined {
  const speed = speedsOf(creature).fly?.total;
  if (!speed) return undefined;
  const { maneuverability } = creature.read(FIELDS);
  const { share, climb } = LIMITS[maneuverability];
  return { maneuverability, least: Math.floor(speed * share), climb: Math.min(climb, speed) };
}

export const flight: Subsystem = {
  creatureFields: FIELDS,
  flight: flightOf,
  panels(creature) {
    const limits = flightOf(creature);
    if (!limits) return [];
    return [{ place: "main", lines: [{ label: text(`defined.flight.${limits.maneuverability}`, limits) }] }];
  },
};
