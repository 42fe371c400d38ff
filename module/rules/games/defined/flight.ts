import type { Being } from "../../core/being";
import { choice, initially } from "../../core/fields";
import { speedsOf } from "../../core/movement/speeds";
import type { Part } from "../../core/parts";
import { text } from "../../core/text";

const FIELDS = { maneuverability: initially("average", choice(["poor", "average", "perfect"])) };

const LIMITS = {
  poor: { share: 1, climb: 10 },
  average: { share: 0.5, climb: 35 },
  perfect: { share: 0, climb: Infinity },
};

/** In feet: what a flyer must cover each round, and the most that it can rise or sink in a turn. */
export function flightOf(being: Being): { maneuverability: string; least: number; climb: number } | undefined {
  const speed = speedsOf(being).fly?.total;
  if (!speed) return undefined;
  const { maneuverability } = being.read(FIELDS);
  const { share, climb } = LIMITS[maneuverability];
  return { maneuverability, least: Math.floor(speed * share), climb: Math.min(climb, speed) };
}

export const flight: Part = {
  creatureFields: FIELDS,
  flight: flightOf,
  panels(being) {
    const limits = flightOf(being);
    if (!limits) return [];
    return [{ place: "main", lines: [{ label: text(`defined.flight.${limits.maneuverability}`, limits) }] }];
  },
};
