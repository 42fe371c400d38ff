import type { Probe } from "./probe";

const moves = (trait: string, says: string, speeds: object, parameters = {}): Probe => ({
  trait,
  says,
  parameters,
  a: { speeds: { ground: 45 } },
  steps: [{ do: "inspect" }],
  gives: { "steps.0.speeds": { ground: 45, ...speeds } },
});

export const MOVEMENT_PROBES: Probe[] = [
  moves("amphibious", "swims as fast as it walks", { swim: 45 }),
  moves("burrowing", "burrows at its own speed", { burrow: 15 }, { speed: 15 }),
  moves("marginal-flyer", "flies as fast as it walks", { fly: 45 }),
  moves("natural-flyer", "flies at its own speed", { fly: 60 }, { speed: 60 }),
  moves("natural-swimmer", "swims as fast as it walks", { swim: 45 }),
  moves("natural-brachiator", "swings at half its speed", { swing: 22 }),
  moves("spider-crawl", "climbs 20 ft", { climb: 20 }),
];

/** No scenario has ground, so these give what a foot of each of the `BAD_GROUND` costs. */
export const GROUND_PROBES = [
  { trait: "sure-footed", terrain: "", costs: [2, 3, 1, 2, 3] },
  { trait: "terrain-adaptation", terrain: "forest", costs: [1, 2, 1, 2, Infinity] },
  { trait: "terrain-adaptation", terrain: "swamp", costs: [2, 3, 2, 3, Infinity] },
  { trait: "terrain-adaptation", terrain: "", costs: [2, 3, 2, 3, Infinity] },
];
