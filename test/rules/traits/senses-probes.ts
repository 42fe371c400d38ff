import { expect } from "vitest";
import { withBody } from "../harness";
import type { Probe } from "./probe";

export const notice = (more = {}) => ({ do: "check", stat: "awareness", ...more });
export const check = (...tags) => ({ do: "check", stat: "agility", target: 11, tags });
const save = (stat, ...tags) => ({ do: "save", stat, target: 11, tags });
const strike = (light) => ({ do: "attack", method: "unarmed", pool: 1, to: ["b"], target: 11, light });
const at = (distance, more = {}) => notice({ to: ["b"], places: { b: { distance } }, ...more });
const hurt = (...tags) => ({ do: "damage", to: ["a"], parts: [{ amount: 7, type: "edged" }], tags });
const [DIM, DARK, MAGICAL] = [{ light: "dim" }, { light: "dark" }, { tags: ["magical-darkness"] }];
const TEN = { dice: [10] };

/** The steps, and one figure of each. */
const each = (figure, ...pairs) => ({
  steps: pairs.map(([step]) => step),
  gives: Object.fromEntries(
    pairs.map(([, value], index) => [`steps.${index}.${figure}`, figure === "odds" ? expect.closeTo(value) : value]),
  ),
});
const marks = (...pairs) => each("target", ...pairs);
const odds = (...pairs) => each("odds", ...pairs);
const totals = (...pairs) => each("total", ...pairs.map(([step, total]) => [{ ...step, ...TEN }, total]));
const tagged = (...tags) => notice({ tags });
const body = (value) => ({ a: withBody(20), gives: { "creatures.a.pools.body.value": value } });

export const SENSE_PROBES: Probe[] = [
  {
    trait: "blindsight",
    says: "TM 4 lower in any light, within range",
    ...marks([notice(), 10], [notice(MAGICAL), 10], [at(65, DARK), 18]),
  },
  {
    trait: "blindsight",
    says: "finds the invisible, and glamours fail",
    ...odds([tagged("invisible"), 0.55], [save("logic", "glamour"), 1]),
  },
  {
    trait: "blindsight",
    says: "is never blind, and deafness costs nothing",
    a: { conditions: ["blind", "deaf"] },
    steps: [notice()],
    gives: { "steps.0.target": 10, "creatures.a.conditions": ["deaf"] },
  },
  {
    trait: "darkvision",
    says: "dim is normal and dark is +1",
    ...marks([notice(DIM), 14], [notice(DARK), 15], [notice(MAGICAL), 18]),
  },
  { trait: "darkvision", says: "fights in the dark", ...odds([strike("dark"), 0.5]) },
  { trait: "devil-sight", says: "every darkness is normal light", ...marks([notice(DARK), 14], [notice(MAGICAL), 14]) },
  {
    trait: "echolocation",
    says: "every darkness is normal light",
    ...marks([notice(DARK), 14], [notice(MAGICAL), 14]),
  },
  {
    trait: "echolocation",
    says: "finds the invisible, except in silence",
    ...odds([tagged("invisible"), 0.35], [tagged("invisible", "silence"), 0.1225]),
  },
  { trait: "enhanced-hearing", says: "+2 by sound", ...totals([tagged("sound"), 12], [notice(), 10]) },
  {
    trait: "enhanced-olfactory",
    says: "+2 by smell or taste, once",
    ...totals([tagged("smell"), 12], [tagged("taste", "smell"), 12]),
  },
  {
    trait: "enhanced-tactility",
    says: "its own bonus by touch",
    parameters: { bonus: 3 },
    ...totals([tagged("touch"), 13], [check("touch"), 10]),
  },
  {
    trait: "nightvision",
    says: "dim is normal above ground, at half range indoors",
    ...marks(
      [at(60, DIM), 14],
      [notice(DARK), 18],
      [notice({ ...DIM, tags: ["underground"] }), 16],
      [at(30, { ...DIM, tags: ["indoors"] }), 14],
      [at(35, { ...DIM, tags: ["indoors"] }), 16],
    ),
  },
  {
    trait: "spirit-sight",
    says: "TM 2 lower in any light, unless masked",
    ...marks([notice(DARK), 12], [tagged("masked-lifesong"), 14]),
  },
  {
    trait: "spirit-sight",
    says: "misses a silent lifesong",
    b: { items: [{ use: "silent-lifesong" }] },
    ...marks([notice(), 12], [at(5), 14]),
  },
  { trait: "surround-vision", says: "no blind spot", ...odds([tagged("blind-spot"), 0.35]) },
  {
    trait: "surround-vision",
    says: "advantage against a sneak attack",
    ...odds([tagged("sneak-attack", "blind-spot"), 0.5775], [tagged("backstab"), 0.5775]),
  },
  {
    trait: "tremorsense",
    says: "+1 by vibration within 30 ft",
    ...totals([at(30, { tags: ["vibration"] }), 11], [at(35, { tags: ["vibration"] }), 10]),
  },
  {
    trait: "tremorsense",
    says: "finds the invisible on the ground",
    ...odds([tagged("invisible"), 0.35], [tagged("invisible", "airborne"), 0.1225]),
  },
  {
    trait: "true-sight",
    says: "TM 8 whatever the conditions",
    ...marks([notice(MAGICAL), 8], [notice({ target: 20 }), 8]),
  },
  {
    trait: "true-sight",
    says: "sees the invisible and through illusions",
    ...odds([tagged("invisible"), 0.65], [save("will", "shroud"), 1], [tagged("glamour"), 1]),
  },
  {
    trait: "invisibility",
    says: "is noticed at disadvantage, even by Devil Sight",
    b: { items: [{ use: "devil-sight" }] },
    ...odds([notice({ who: "b", to: ["a"] }), 0.1225]),
  },
  {
    trait: "incorporeal",
    says: "half from magic, all from a spirit edge, else nothing",
    steps: [hurt(), hurt("magic"), hurt("magic", "spirit-edge")],
    ...body(10),
  },
  { trait: "incorporeal", says: "is invisible", steps: [notice()], gives: { "creatures.a.conditions": ["invisible"] } },
  {
    trait: "sunlight-sensitivity",
    says: "disadvantage in full sun",
    ...odds(
      [strike("bright"), 0.25],
      [notice({ light: "bright" }), 0.1225],
      [{ ...check("stealth"), light: "bright" }, 0.25],
      [{ ...check("line-of-sight"), light: "bright" }, 0.25],
    ),
  },
  {
    trait: "sunlight-sensitivity",
    says: "3 worse in normal light, and not in dim",
    ...odds(
      [strike("normal"), 0.35],
      [notice(), 0.2],
      [check("stealth"), 0.35],
      [{ ...check("stealth"), ...DIM }, 0.5],
    ),
  },
  {
    trait: "silent-lifesong",
    says: "advantage and +5 on Mind saves",
    ...odds([save("logic"), 0.9375], [save("will"), 0.5]),
  },
  {
    trait: "silent-lifesong",
    says: "TM 9 against a divination",
    ...marks([save("judgment", "saveless-divination"), 9]),
  },
  {
    trait: "stone-camouflage",
    says: "hides among rocks with advantage",
    ...odds([check("stealth", "rocky"), 0.75], [check("stealth"), 0.5]),
  },
  {
    trait: "prowler",
    says: "+2 on its five deeds, and not on noticing them",
    ...totals(...["backstab", "climb", "lockpick", "sleight", "stealth"].map((tag) => [check(tag), 12]), [
      tagged("backstab"),
      10,
    ]),
  },
  { trait: "natural-brachiator", says: "+2 to climb", ...totals([check("climb"), 12]) },
  {
    trait: "natural-climber",
    says: "climbs as if trained, with advantage if it also is",
    ...odds([check("climb", "trained-climber"), 0.84], [check("climb"), 0.6]),
  },
  {
    trait: "nimble",
    says: "pushes past with advantage",
    steps: [{ do: "contest", stat: "agility", to: ["b"], tags: ["pass-through"], dice: [2, 9, 5] }],
    gives: { "steps.0.winner": "a" },
  },
  {
    trait: "spider-crawl",
    says: "walls need no roll, and ceilings TM 11",
    ...odds([check("climb"), 1], [{ ...check("climb", "upside-down"), target: undefined }, 0.5]),
  },
  {
    trait: "spider-crawl",
    says: "advantage on a ceiling for a natural climber",
    a: { items: [{ use: "natural-climber" }] },
    ...odds([check("upside-down"), 0.75]),
  },
  {
    trait: "sure-footed",
    says: "a slope of 60° needs no roll",
    ...odds([check("climb", "slope"), 1], [check("climb"), 0.5]),
  },
  {
    trait: "slippery",
    says: "+3 to get free",
    ...totals([check("grapple"), 13], [check("escape"), 13], [check("squeeze"), 13]),
  },
  {
    trait: "luminescent",
    says: "it shines as far as it is set to",
    parameters: { dim: 35 },
    steps: [{ do: "inspect" }],
    gives: { "steps.0.light": [10, 35] },
  },
  {
    trait: "fall-protection",
    says: "its height comes off first",
    parameters: { height: 15 },
    steps: [
      { do: "fall", to: ["a"], height: 40, dice: [3, 4] },
      { do: "fall", to: ["a"], height: 10, dice: [] },
    ],
    ...body(13),
  },
];
