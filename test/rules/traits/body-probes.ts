import { weapon, withBody } from "../harness";
import type { Probe } from "./probe";

const BODY = "creatures.a.pools.body.value";
const CONDITIONS = "creatures.a.conditions";
const hurt = withBody(20, 40);

const blow = (type, ...tags) => ({ do: "damage", to: ["a"], parts: [{ amount: 7, type }], tags });
const save = (stat, tags, more = {}) => ({ do: "save", stat, target: 11, tags, ...more });
const suffer = (id, tags, duration?) => ({ do: "condition", who: "b", to: ["a"], id, tags, duration });
const attack = (item) => ({ do: "attack", with: item, to: ["b"], target: 11 });
const rounds = (amount) => ({ amount, unit: "rounds" });

const GRADED = ["cold", "corrosive", "fire", "lightning", "necrotic", "poison", "smite", "wound"];

const gradeProbes = GRADED.flatMap((name): Probe[] => {
  const type = name === "wound" ? "edged" : name;
  const pool = type === "smite" ? "spirit" : "body";
  const left = `creatures.a.pools.${pool}.value`;
  const steps = [blow(type), save("agility", [type]), { do: "inspect", against: { type } }];
  const grades = {
    protection: { [left]: 13, "steps.2.defense": 9 },
    advantage: { [left]: 13, "steps.1.odds": 0.75 },
    resistance: { [left]: 17, "steps.1.odds": 0.75 },
    immunity: { [left]: 20 },
    absorption: { [left]: 23 },
    vulnerability: { [left]: type === "poison" ? 13 : 6, "steps.1.odds": 0.25 },
  };
  const a = { pools: { [pool]: { value: 20, max: 40 } } };
  return Object.entries(grades).map(([grade, gives]) => ({
    trait: `${name}-damage`,
    says: grade,
    parameters: { grade },
    a,
    steps,
    gives,
  }));
});

const filterProbes = Object.entries({ advantage: 17, absorption: 20, vulnerability: 13 }).map(
  ([grade, left]): Probe => ({
    trait: "filtered-breathing",
    says: `shifts ${grade} against what is inhaled`,
    a: { ...hurt, items: [{ use: "fire-damage", grade }] },
    steps: [blow("fire", "inhaled")],
    gives: { [BODY]: left },
  }),
);

const blankProbes = [
  { trait: "mindless", stats: ["logic", "perception", "judgment"], other: "will", condition: "asleep" },
  { trait: "soulless", stats: ["will", "faith", "muse"], other: "logic", condition: "charmed" },
].flatMap(({ trait, stats, other, condition }): Probe[] => [
  ...stats.map((stat) => ({
    trait,
    says: `magic against ${stat} does nothing, not even half`,
    a: hurt,
    steps: [
      save(stat, ["spell"], { parts: [{ amount: 8, type: "fire" }], half: true }),
      save(stat, []),
      save(other, ["magic"]),
    ],
    gives: { [BODY]: 20, "steps.0.odds": 1, "steps.1.odds": 0.5, "steps.2.odds": 0.5 },
  })),
  {
    trait,
    says: `magic cannot make it ${condition}`,
    steps: [suffer(condition, ["magic"])],
    gives: { [CONDITIONS]: [] },
  },
]);

const arms = { items: [{ use: "dagger" }, { use: "mace" }, { use: "longbow" }, { use: "savage-form" }] };
const everyAttack = ["dagger", "mace", "longbow", "savage-form"].map(attack);
/** One die hits half of the time, and the lower of two a quarter. */
const odds = (...each) => Object.fromEntries(each.map((one, index) => [`steps.${index}.odds`, one]));

const sleepSpell = { id: "lull", type: "spell", attackDice: 1, rules: [{ kind: "rider", condition: "asleep" }] };

export const BODY_PROBES: Probe[] = [
  ...gradeProbes,
  ...filterProbes,
  ...blankProbes,
  {
    trait: "wound-damage",
    says: "covers only the chosen types",
    parameters: { grade: "immunity", types: ["blunt"] },
    a: hurt,
    steps: [blow("blunt"), blow("edged")],
    gives: { [BODY]: 13 },
  },
  {
    trait: "poison-damage",
    says: "resistance halves one round to none",
    steps: [suffer("poisoned", [], rounds(1))],
    gives: { [CONDITIONS]: [] },
  },
  {
    trait: "poison-damage",
    says: "absorption turns an effect into advantage",
    parameters: { grade: "absorption" },
    steps: [suffer("poisoned", [])],
    gives: { [CONDITIONS]: ["next-attack-advantage"] },
  },
  {
    trait: "poison-damage",
    says: "absorption is mere immunity behind a filter",
    parameters: { grade: "absorption" },
    a: { items: [{ use: "filtered-breathing" }] },
    steps: [suffer("poisoned", ["poison", "inhaled"])],
    gives: { [CONDITIONS]: [] },
  },
  {
    trait: "filtered-breathing",
    says: "advantage against what is inhaled",
    steps: [save("resilience", ["inhaled"]), save("resilience", [])],
    gives: odds(0.75, 0.5),
  },
  {
    trait: "anaerobic",
    says: "ignores gas and suffocation, unless the effect says otherwise",
    a: hurt,
    steps: [
      save("resilience", ["inhaled"]),
      blow("poison", "inhaled"),
      blow("poison", "inhaled", "affects-anaerobic"),
      suffer("stunned", ["inhaled"]),
      suffer("asphyxiating", []),
    ],
    gives: { ...odds(1), [BODY]: 13, [CONDITIONS]: [] },
  },
  {
    trait: "chance",
    says: "rerolls a 1, once",
    steps: [0, 2].flatMap((step) => [save("will", [], { dice: [1] }), { do: "reroll", step, die: 0, dice: [12] }]),
    gives: { "steps.1.total": 12, "steps.3.total": undefined },
  },
  {
    trait: "schlimazel",
    says: "curses a natural 20 on an attack against it",
    steps: [
      { do: "attack", who: "b", to: ["a"], method: "martial", pool: 1, dice: [20] },
      { do: "reroll", step: 0, die: 0, dice: [3] },
    ],
    gives: { "steps.1.success": false, [BODY]: 15 },
  },
  {
    trait: "schlimazel",
    says: "curses a save against its doing, once",
    steps: [0, 2].flatMap((step) => [
      save("will", [], { who: "b", source: "a", dice: [20] }),
      { do: "reroll", step, die: 0, dice: [4] },
    ]),
    gives: { "steps.1.total": 4, "steps.3.total": undefined },
  },
  ...["diversity", "sub-attribute-bonus"].flatMap((trait) =>
    Object.entries({ realms: "muse", vorrengarde: "wisdom" }).map(([game, stat]) => ({
      trait,
      says: `adds 1 to a score in ${game}`,
      parameters: { stat },
      choices: { game },
      steps: [],
      gives: { [`creatures.a.stats.${stat}`]: 11 },
    })),
  ),
  {
    trait: "magical-dampening",
    says: "halves a spell's damage, and nothing else",
    a: hurt,
    steps: [save("will", ["spell", "fire"]), blow("fire", "spell"), blow("fire", "magic")],
    gives: { ...odds(0.5), [BODY]: 10 },
  },
  {
    trait: "magical-dampening",
    says: "can halve durations instead",
    parameters: { effect: ["half-duration"] },
    a: hurt,
    steps: [suffer("blind", ["spell"], rounds(1)), blow("fire", "spell")],
    gives: { [CONDITIONS]: [], [BODY]: 13 },
  },
  {
    trait: "magical-dampening",
    says: "can give advantage against sorcery alone",
    parameters: { effect: ["advantage"], against: ["sorcery"] },
    steps: [save("will", ["spell", "sorcery"]), save("will", ["spell", "divine"])],
    gives: odds(0.75, 0.5),
  },
  {
    trait: "magical-dampening",
    says: "holds off a spell that allows no save",
    b: { items: [sleepSpell] },
    steps: [{ do: "attack", who: "b", to: ["a"], with: "lull", dice: [15] }],
    gives: { "steps.0.success": true, [CONDITIONS]: [] },
  },
  {
    trait: "innate-magic",
    says: "deals its damage once, and not in an anti-magic area",
    parameters: { damage: "2d6", type: "fire" },
    b: withBody(20),
    steps: [{ tags: ["anti-magic"] }, { dice: [3, 4] }, {}].map((more) => ({
      do: "power",
      with: "innate-magic",
      to: ["b"],
      ...more,
    })),
    gives: { "steps.0.amount": undefined, "steps.1.amount": 7, "creatures.b.pools.body.value": 13 },
  },
  {
    trait: "natural-psionics",
    says: "harms Mind and inflicts its condition",
    parameters: { damage: "4", condition: "blind", rounds: "2" },
    steps: [{ do: "power", with: "natural-psionics", to: ["b"] }],
    gives: { "creatures.b.pools.mind.value": 11, "creatures.b.conditions": ["blind"] },
  },
  ...Object.entries({
    melee: odds(0.5, 0.5, 0.25, 0.25),
    ranged: odds(0.25, 0.25, 0.5, 0.25),
    savage: odds(0.25, 0.25, 0.25, 0.5),
  }).map(([skill, gives]) => ({
    trait: "natural-fighter",
    says: `has ${skill} fighting alone`,
    parameters: { skill },
    a: arms,
    steps: everyAttack,
    gives,
  })),
  {
    trait: "weapon-intuition",
    says: "is not untrained with a named weapon or group",
    parameters: { weapons: ["dagger", "ranged"] },
    a: arms,
    steps: everyAttack,
    gives: odds(0.5, 0.25, 0.5, 0.25),
  },
  {
    trait: "savage-form",
    says: "attacks as a weapon, and its skill helps no other",
    parameters: { trained: true, weight: 1 },
    a: { stats: { strength: 14 }, items: [weapon("club")] },
    steps: [{ ...attack("savage-form"), dice: [12] }, attack("club")],
    gives: { ...odds(0.6, 0.36), "steps.0.damage": 4 },
  },
  ...[
    [72, 19],
    [77, 19],
    [84, 17],
  ].map(([dry, max]) => ({
    trait: "water-reliance",
    says: `leaves ${max} of 20 after ${dry} hours`,
    a: withBody(20),
    steps: [{ do: "wait", hours: dry }],
    gives: { "creatures.a.pools.body.max": max },
  })),
];
