import type { Probe } from "./probe";

export const TURN_PROBES: Probe[] = [
  {
    trait: "combat-reflexes",
    says: "+1 to initiative, after the minimum of 1",
    a: { stats: { agility: 4 } },
    steps: [1, 12].map((face) => ({ do: "initiative", dice: [face] })),
    gives: { "steps.0.total": 2, "steps.1.total": 10 },
  },
];
