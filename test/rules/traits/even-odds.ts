import { expect } from "vitest";
import type { Probe } from "./probe";

export const notice = (more = {}) => ({ do: "check", stat: "awareness", ...more });
export const check = (stat, ...tags) => ({ do: "check", stat, tags });
export const save = (stat, ...tags) => ({ do: "save", stat, tags });
export const strike = (more = {}) => ({ do: "attack", with: "sword", to: ["b"], ...more });
export const [DIM, DARK] = [{ light: "dim" }, { light: "dark" }];

/** Probes of steps, each with the odds that the trait makes of it. `even` gives a check or a save an even chance. */
export const oddsFrom =
  (even = {}) =>
  (trait, says, pairs, more = {}): Probe => ({
    trait,
    says,
    steps: pairs.map(([step]) => (step.do === "attack" ? step : { ...even, ...step })),
    gives: Object.fromEntries(pairs.map(([, chance], index) => [`steps.${index}.odds`, expect.closeTo(chance)])),
    ...more,
  });

/** The senses that give the same odds in every game of even chances. */
export const sightProbes = (odds: ReturnType<typeof oddsFrom>): Probe[] => [
  odds("blindsight", "+4 to Awareness in any light", [[notice(DARK), 0.7]]),
  odds("devil-sight", "sees through magical darkness", [[notice({ tags: ["magical-darkness"] }), 0.5]]),
  odds("echolocation", "finds the invisible", [[notice({ tags: ["invisible"] }), 0.5]]),
  odds("nightvision", "dim light only", [
    [notice(DIM), 0.5],
    [notice(DARK), 0.3],
  ]),
  odds("spirit-sight", "+2 to Awareness", [[notice(), 0.6]]),
  odds("tremorsense", "feels the invisible", [[notice({ tags: ["invisible"] }), 0.5]]),
];
