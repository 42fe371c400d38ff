import type { Probe } from "./probe";

const burdened = { stats: { strength: 5 }, speeds: { ground: 40 }, items: [{ use: "plate-mail" }] };
const unslowed = { a: burdened, steps: [{ do: "inspect" }], gives: { "steps.0.speeds.ground": 40 } };

export const GEAR_PROBES: Probe[] = [
  { ...unslowed, trait: "armor-encumbrance", says: "counts 65 lb of plate as 10" },
  { ...unslowed, trait: "cargo-payload", says: "carries more than its strength allows", parameters: { pounds: 15 } },
];
