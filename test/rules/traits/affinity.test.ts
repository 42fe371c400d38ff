import { expect, test } from "vitest";
import { library, worldOf } from "../harness";
import { inspect } from "@fourfold/rules";
import { check, DARK, DIM, notice, oddsFrom, save, sightProbes, strike } from "./even-odds";
import { probeAll, type Probe } from "./probe";

const armed = { items: [{ id: "sword", type: "weapon", dice: "1d8", tags: ["sword"] }] };

const odds = oddsFrom({ target: 11 });

const PROBES: Probe[] = [
  ...sightProbes(odds),
  odds("darkvision", "the dark costs 1 and not 4", [
    [notice(DARK), 0.45],
    [notice(DIM), 0.5],
  ]),
  odds("darkvision", "the dark does not spoil its aim", [[strike(DARK), 0.55]], { a: armed }),
  odds("true-sight", "glamours fail", [[save("intellect", "glamour"), 1]]),
  odds("enhanced-hearing", "+2 by sound", [
    [check("awareness", "sound"), 0.6],
    [notice(), 0.5],
  ]),
  odds("enhanced-olfactory", "+2 by smell", [[check("awareness", "smell"), 0.6]]),
  odds("enhanced-tactility", "+2 by touch", [[check("awareness", "touch"), 0.6]]),
  odds("surround-vision", "has no blind spot", [[check("awareness", "blind-spot"), 0.5]]),
  odds("sunlight-sensitivity", "daylight hinders", [
    [notice(), 0.35],
    [check("agility", "stealth"), 0.35],
  ]),
  odds("mindless", "magic cannot touch its Intellect", [
    [save("intellect", "spell"), 1],
    [save("presence", "spell"), 0.5],
  ]),
  odds("soulless", "magic cannot touch its Presence", [
    [save("presence", "spell"), 1],
    [save("intellect", "spell"), 0.5],
  ]),
  odds("silent-lifesong", "+5 and advantage on Intellect", [
    [save("intellect"), 1 - 0.25 ** 2],
    [save("agility"), 0.5],
  ]),
  odds("anaerobic", "needs no air", [[save("endurance", "inhaled"), 1]]),
  odds("filtered-breathing", "advantage against fumes", [[save("endurance", "inhaled"), 0.75]]),
  odds("poison-damage", "resistance helps Endurance", [[save("endurance", "poison"), 0.75]], {
    parameters: { grade: "resistance" },
  }),
  odds("prowler", "+2 to sneak and to climb", [
    [check("agility", "stealth"), 0.6],
    [check("might", "climb"), 0.6],
    [check("intellect"), 0.5],
  ]),
  odds("stone-camouflage", "hides among rocks", [[check("agility", "stealth", "rocky"), 0.75]]),
  odds(
    "slippery",
    "escapes and grapples",
    [
      [check("agility", "escape"), 0.6],
      [check("might", "grapple"), 0.6],
    ],
    { parameters: { bonus: 2 } },
  ),
  odds("natural-climber", "counts as trained", [[check("might", "climb"), 0.6]]),
  odds("natural-brachiator", "+2 to climb", [[check("might", "climb"), 0.6]]),
  odds("spider-crawl", "climbs with no roll", [[check("might", "climb"), 1]]),
  odds("sure-footed", "takes slopes with no roll", [[check("might", "climb", "slope"), 1]]),
  odds("diversity", "+1 to a stat", [[check("intellect"), 0.55]], {
    parameters: { stat: "intellect" },
  }),
  odds("sub-attribute-bonus", "feeds a save", [[save("presence"), 0.55]], {
    parameters: { stat: "presence", bonus: 1 },
  }),
  odds("natural-fighter", "its attack die is +1 to hit", [[strike(), 0.6]], { a: armed }),
  odds(
    "weapon-intuition",
    "+1 with its own weapons",
    [
      [strike({ with: "dagger" }), 0.6],
      [strike(), 0.55],
    ],
    { a: { items: [...armed.items, { use: "dagger" }] } },
  ),
  odds("invisibility", "is attacked at disadvantage", [[strike({ who: "b", to: ["a"] }), 0.55 ** 2]], { b: armed }),
  {
    trait: "nimble",
    says: "has advantage to pass through",
    steps: [{ do: "contest", stat: "agility", to: ["b"], tags: ["pass-through"], dice: [2, 15, 9] }],
    gives: { "steps.0.winner": "a" },
  },
  {
    trait: "chance",
    says: "rerolls a natural 1",
    steps: [
      { ...save("intellect"), target: 11, dice: [1] },
      { do: "reroll", step: 0, die: 0, dice: [15] },
    ],
    gives: { "steps.1.success": true },
  },
  {
    trait: "combat-reflexes",
    says: "+1 to initiative",
    steps: [{ do: "initiative", dice: [10] }],
    gives: { "steps.0.total": 11 },
  },
  {
    trait: "fire-damage",
    says: "protection raises Defense",
    parameters: { grade: "protection" },
    steps: [{ do: "inspect", against: { type: "fire" } }],
    gives: { "steps.0.defense": 11 },
  },
  {
    trait: "fall-protection",
    says: "softens a fall",
    parameters: { height: 20 },
    steps: [{ do: "fall", to: ["a"], height: 30, dice: [4] }],
    gives: { "creatures.a.pools.hp.value": 16 },
  },
  {
    trait: "short-sleeper",
    says: "rests sooner",
    parameters: { hours: 4 },
    steps: [{ do: "rest", kind: "long" }],
    gives: { "steps.0.hours": 4 },
  },
];

probeAll(PROBES.map((probe) => ({ ...probe, choices: { game: "affinity" } })));

test("no trait or entry has a problem on an Affinity sheet", () => {
  const items = library.catalogue
    .filter(({ type, game }) => (game ? game === "affinity" && type !== "condition" : type === "trait"))
    .map(({ slug }) => ({ use: slug }));
  const profile = inspect(worldOf({ a: { items } }, { game: "affinity" }).creature("a"));
  expect(profile.items.flatMap(({ problems }) => problems)).toEqual([]);
});
