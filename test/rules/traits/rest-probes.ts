import type { Probe } from "./probe";

const night = { do: "rest", kind: "long" };

export const REST_PROBES: Probe[] = [
  { trait: "short-sleeper", says: "rests in four hours", steps: [night], gives: { "steps.0.hours": 4 } },
  {
    trait: "short-sleeper",
    says: "keeps watch while the party sleeps on",
    steps: [{ ...night, to: ["b"] }],
    gives: { "steps.0.hours": 8, "steps.0.watch": 4 },
  },
  {
    trait: "sleepless",
    says: "keeps watch all night",
    steps: [night],
    gives: { "steps.0.hours": 8, "steps.0.watch": 8 },
  },
  {
    trait: "food-provision",
    says: "has a meal to keep up with",
    steps: [{ do: "provide", with: "food-provision" }],
    gives: { "steps.0.refused": undefined },
  },
  {
    trait: "food-indifference",
    says: "never starves",
    steps: [{ do: "condition", to: ["a"], id: "without-food" }],
    gives: { "creatures.a.conditions": [] },
  },
  {
    trait: "pervasive-vision",
    says: "sees through a thin wall",
    steps: [{ do: "check", stat: "awareness", tags: ["behind-wall", "thin-wall"] }],
    gives: { "steps.0.odds": 0.35 },
  },
  {
    trait: "amphibious",
    says: "has its water to keep up with",
    steps: [{ do: "provide", with: "amphibious" }],
    gives: { "steps.0.refused": undefined },
  },
];
