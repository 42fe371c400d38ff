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
  odds("darkvision", "the dark conceals nothing", [[strike(DARK), 0.55]], { a: armed }),
  odds("true-sight", "glamours fail", [[save("will", "glamour"), 1]]),
  odds("enhanced-hearing", "+2 by sound", [
    [check("awareness", "sound"), 0.6],
    [notice(), 0.5],
  ]),
  odds("enhanced-olfactory", "+2 by smell", [[check("awareness", "smell"), 0.6]]),
  odds("enhanced-tactility", "+2 by touch", [[check("awareness", "touch"), 0.6]]),
  odds("surround-vision", "has no blind spot", [[check("awareness", "blind-spot"), 0.5]]),
  odds("sunlight-sensitivity", "daylight hinders", [
    [notice(), 0.35],
    [check("conceal"), 0.35],
  ]),
  odds("mindless", "magic cannot touch its Will", [
    [save("will", "spell"), 1],
    [save("ego", "spell"), 0.5],
  ]),
  odds("soulless", "magic cannot touch its Ego", [
    [save("ego", "spell"), 1],
    [save("will", "spell"), 0.5],
  ]),
  odds("silent-lifesong", "+5 and advantage on Will", [
    [save("will"), 1 - 0.25 ** 2],
    [save("reflex"), 0.5],
  ]),
  odds("anaerobic", "needs no air", [[save("fortitude", "inhaled"), 1]]),
  odds("filtered-breathing", "advantage against fumes", [[save("fortitude", "inhaled"), 0.75]]),
  odds("poison-damage", "resistance helps Fortitude", [[save("fortitude", "poison"), 0.75]], {
    parameters: { grade: "resistance" },
  }),
  odds("prowler", "+2 to the skills of a sneak", [
    [check("conceal"), 0.6],
    [check("climbing"), 0.6],
    [check("heal"), 0.5],
  ]),
  odds("stone-camouflage", "hides among rocks", [[check("conceal", "rocky"), 0.75]]),
  odds(
    "slippery",
    "escapes and grapples",
    [
      [check("escape-artist"), 0.6],
      [check("grapple"), 0.6],
    ],
    { parameters: { bonus: 2 } },
  ),
  odds("natural-climber", "counts as trained", [[check("climbing"), 0.6]]),
  odds("natural-climber", "has advantage once it is trained", [[check("climbing"), 1 - 0.35 ** 2]], {
    a: { items: [{ use: "climbing", ranks: 3 }] },
  }),
  odds("natural-brachiator", "+2 to climb", [[check("climbing"), 0.6]]),
  odds("spider-crawl", "climbs with no roll", [[check("climbing"), 1]]),
  odds("sure-footed", "takes slopes with no roll", [[check("climbing", "slope"), 1]]),
  odds("diversity", "+1 to an attribute", [[check("wisdom"), 0.55]], {
    parameters: { stat: "wisdom" },
    a: { stats: { wisdom: 11 } },
  }),
  odds("sub-attribute-bonus", "feeds a save", [[save("ego"), 0.55]], { parameters: { stat: "charisma", bonus: 2 } }),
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
  odds("invisibility", "is fully concealed", [[strike({ who: "b", to: ["a"] }), 0.275]], { b: armed }),
  {
    trait: "nimble",
    says: "has advantage to pass through",
    steps: [{ do: "contest", stat: "dexterity", to: ["b"], tags: ["pass-through"], dice: [2, 15, 9] }],
    gives: { "steps.0.winner": "a" },
  },
  {
    trait: "chance",
    says: "rerolls a natural 1",
    steps: [
      { ...save("will"), target: 11, dice: [1] },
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
    trait: "natural-flyer",
    says: "has a base speed that feats raise",
    parameters: { speed: 60 },
    a: { items: [{ use: "fleet" }] },
    steps: [{ do: "inspect" }],
    gives: { "steps.0.speeds": { ground: 40, fly: 70 } },
  },
  {
    trait: "fire-damage",
    says: "protection raises AC",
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

probeAll(PROBES.map((probe) => ({ ...probe, choices: { game: "defined" } })));

test("no trait has a problem on a Defined sheet", () => {
  const items = library.catalogue
    .filter(({ type, game }) => type === "trait" && !game)
    .map(({ slug }) => ({ use: slug }));
  const profile = inspect(worldOf({ a: { items } }, { game: "defined" }).creature("a"));
  expect(profile.items.flatMap(({ problems }) => problems)).toEqual([]);
});
