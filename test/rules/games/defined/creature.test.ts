import { inspect } from "@fourfold/rules";
import { describe, expect, test } from "vitest";
import { flightOf } from "../../../../module/rules/games/defined/flight";
import { figureOf, lines, play, roll, say, trait, worldOf } from "../../harness";

const DEFINED = { game: "defined" };
const run = (a, steps, b = {}) =>
  play(
    { a, b },
    steps.map((step) => ({ who: "a", ...step })),
    DEFINED,
  );
const one = (a, step, b = {}) => run(a, [step], b).steps[0];
const creature = (a) => worldOf({ a }, DEFINED).creature("a");
const ac = (a, against = {}) => one(a, { do: "inspect", against }).defense;
const bonus = (a, stat, more = {}) => Number(one(a, { do: "check", stat, dice: [10], ...more }).total) - 10;

describe("attribute damage", () => {
  const hurt = (amount, more = {}) => ({ do: "statDamage", to: ["a"], stat: "strength", amount, ...more });
  const strength = (...steps) => run({ stats: { strength: 18 } }, steps).creatures.a.stats.strength;

  test("the Book's example: Strength 18 takes 4, and is 14 with a lower modifier", () => {
    const { steps, creatures } = run({ stats: { strength: 18 } }, [{ do: "inspect" }, hurt(4), { do: "inspect" }]);
    expect([steps[0].modifiers.strength, steps[2].modifiers.strength]).toEqual([4, 2]);
    expect(creatures.a.stats.strength).toBe(14);
  });

  test("is rolled, healed and undone", () => {
    expect(strength(hurt("1d4", { dice: [3] }))).toBe(15);
    expect(strength(hurt(4), hurt(9, { heals: true }))).toBe(18);
    expect(strength(hurt(4), hurt(2), { do: "undo", step: 0 })).toBe(16);
  });

  test("stops at a score of 0, with no debt to heal", () => {
    expect(strength(hurt(30))).toBe(0);
    expect(strength(hurt(30), hurt(1, { heals: true }))).toBe(1);
  });
});

describe("saves", () => {
  const a = {
    stats: { charisma: 12, constitution: 14, dexterity: 16, wisdom: 7 },
    baseSaves: { ego: 10, fortitude: 20, reflex: 30, will: 40 },
  };

  test.each(Object.entries({ ego: 11, fortitude: 22, reflex: 33, will: 38 }))("%s adds %i", (stat, added) => {
    expect(one(a, { do: "save", stat, dice: [10] }).total).toBe(10 + added);
  });

  test("a natural 20 and a natural 1 decide a save, and not a check", () => {
    const odds = (step) => [40, -5].map((target) => one({}, { ...step, target }).odds);
    expect(odds({ do: "save", stat: "will" })).toEqual([0.05, 0.95]);
    expect(odds({ do: "check", stat: "wisdom" })).toEqual([0, 1]);
  });

  test("takes what is at stake", () => {
    const save = (face) => ({
      do: "save",
      stat: "reflex",
      target: 11,
      parts: [{ amount: 9 }],
      half: true,
      dice: [face],
    });
    expect([11, 10].map((face) => run({}, [save(face)]).creatures.a.pools.hp.value)).toEqual([16, 11]);
  });

  test("an attribute is no save", () => {
    expect(() => one({}, { do: "save", stat: "wisdom" })).toThrow(/fortitude/);
  });
});

describe("AC", () => {
  const bonuses = (...pairs) => ({
    items: pairs.map(([kind, value], index) => trait(`t${index}`, { kind: "defense", bonus: kind, value })),
  });

  test.each([
    ["armor", 10, 13],
    ["shield", 10, 13],
    ["natural", 10, 13],
    ["dodge", 13, 10],
    ["insight", 13, 10],
    ["parry", 10, 10],
    ["circumstance", 13, 13],
  ])("%s +3 gives touch %i and flat-footed %i", (kind, touch, flatFooted) => {
    const a = { armorClass: { [kind]: 3 } };
    expect([ac(a), ac(a, { touch: true }), ac({ ...a, conditions: ["flat-footed"] })]).toEqual([13, touch, flatFooted]);
  });

  test("of one kind the best counts, but dodge, circumstance and penalties stack", () => {
    expect(ac({ ...bonuses(["armor", 2], ["armor", 4], ["armor", 4]), armorClass: { armor: 3 } })).toBe(14);
    expect(ac(bonuses(["dodge", 1], ["dodge", 2], ["circumstance", 1], ["circumstance", 1]))).toBe(15);
    expect(ac(bonuses(["armor", 4], ["armor", -1], ["armor", -1]))).toBe(12);
  });

  test("flat-footed keeps a dodge penalty", () => {
    expect(ac({ conditions: ["exhausted", "flat-footed"] })).toBe(7);
  });

  test("says what does not count, and why", () => {
    const a = { ...bonuses(["armor", 2], ["armor", 4]), stats: { dexterity: 14 }, conditions: ["flat-footed"] };
    expect(lines(inspect(creature(a)).defense.reasons)).toEqual([
      ["Base", 10],
      ["Flat-footed: no Dexterity bonus", undefined],
      ["t0: Armor: 2 does not stack with a better one", undefined],
      ["t1: Armor", 4],
    ]);
  });

  test("a definition adds Wisdom", () => {
    expect([16, 6].map((wisdom) => ac({ stats: { wisdom }, items: [{ use: "ascetic" }] }))).toEqual([13, 10]);
  });
});

describe("size", () => {
  test.each([
    ["sub-tiny", 8, -8],
    ["tiny", 4, -4],
    ["very-small", 2, -2],
    ["small", 1, -1],
    ["medium", 0, 0],
    ["large", -1, 1],
    ["very-large", -2, 2],
    ["gargantuan", -4, 4],
    ["super-gargantuan", -8, 8],
  ])("%s, in the Book's eight uses and no other", (size, slipping, shoving) => {
    const all = (...stats) => stats.map((stat) => bonus({ size }, stat));
    expect([ac({ size }) - 10, ...all("conceal", "move-silently", "escape-artist")]).toEqual(Array(4).fill(slipping));
    expect(all("grapple", "shove", "trip", "trample")).toEqual(Array(4).fill(shoving));
    expect([...all("balance", "strength"), bonus({ size }, "awareness", { tags: ["stealth"] })]).toEqual([0, 0, 0]);
  });
});

describe("contests", () => {
  const bonusesIn = (a, b, more) =>
    roll(worldOf({ a, b }, DEFINED), { do: "contest", who: "a", to: ["b"], ...more }, { seed: 1 }).rows.map(
      (row) => figureOf(row, "bonus").total,
    );

  test("the higher total wins, with exact odds", () => {
    const contest = (...dice) => one({ stats: { strength: 12 } }, { do: "contest", stat: "strength", to: ["b"], dice });
    expect([contest(10, 10), contest(10, 11), contest(10, 12)].map(({ winner }) => winner)).toEqual(["a", null, "b"]);
    expect(contest(1, 1).odds).toBe(210 / 400);
  });

  test("an escape meets a grapple, and size counts once on each side", () => {
    const holder = { size: "very-large", baseAttack: 3 };
    expect(bonusesIn({ size: "small" }, holder, { stat: "escape-artist" })).toEqual([1, 5]);
    expect(bonusesIn({ size: "small" }, holder, { stat: "dexterity", tags: ["escape"] })).toEqual([1, 2]);
  });

  test("Conceal meets Awareness, which the unconscious always lose", () => {
    const watcher = { size: "tiny", stats: { wisdom: 16 } };
    expect(bonusesIn({}, watcher, { stat: "conceal" })).toEqual([0, 3]);
    const step = { do: "contest", stat: "conceal", to: ["b"], dice: [1, 20] };
    expect(one({}, step, { conditions: ["unconscious"] })).toMatchObject({ winner: "a", odds: 1 });
  });

  test("a skill that only one side has meets its attribute", () => {
    const a = { items: [{ id: "chess", type: "skill", ranks: 5 }] };
    expect(bonusesIn(a, { stats: { intelligence: 14 } }, { stat: "chess" })).toEqual([5, 2]);
  });
});

describe("speeds", () => {
  const elf = { speeds: { ground: 30, fly: 60 } };

  test("the Book's winged elf: an effect raises each base speed, and gives no new one", () => {
    expect(one({ ...elf, items: [{ use: "fleet" }] }, { do: "inspect" }).speeds).toEqual({ ground: 40, fly: 70 });
  });

  test("exhausted halves ground speed, and the prone cover 5 ft", () => {
    expect(one({ ...elf, conditions: ["exhausted"] }, { do: "inspect" }).speeds).toEqual({ ground: 15, fly: 60 });
    expect(one({ conditions: ["prone"], items: [{ use: "fleet" }] }, { do: "inspect" }).speeds).toEqual({ ground: 5 });
  });

  test.each([
    ["poor", 60, 10],
    ["average", 30, 35],
    ["perfect", 0, 60],
  ])("%s maneuverability must fly %i ft, and climbs %i", (maneuverability, least, climb) => {
    expect(flightOf(creature({ ...elf, maneuverability }))).toEqual({ maneuverability, least, climb });
    expect(flightOf(creature({ maneuverability }))).toBeUndefined();
  });
});

describe("objects", () => {
  const left = (parts, tags = []) =>
    run({ object: true, shatter: 8 }, [{ do: "damage", to: ["a"], parts, tags }]).creatures.a.pools.hp.value;
  const ten = (...types) => types.map((type) => ({ amount: 10, type }));

  test("shatter resistance comes once off all but entropic damage, and what is said to pass it", () => {
    expect(["edged", "crush", "fire", "entropic"].map((type) => left(ten(type)))).toEqual([18, 18, 18, 10]);
    expect(left(ten("edged", "fire"))).toBe(8);
    expect(left(ten("edged"), ["shattering"])).toBe(10);
  });

  test("rules know one as an object", () => {
    expect([creature({ object: true }).is("object"), creature({}).is("object")]).toEqual([true, false]);
  });
});

test("every line of a sheet has its words", () => {
  const a = { speeds: { fly: 40 }, shatter: 2, statDamage: { wisdom: 1 }, items: [{ use: "marsh-fever" }] };
  const all = inspect(creature(a)).panels.flatMap((panel) => panel.lines);
  const said = all.flatMap(({ label, value = "", notes = [], actions = [] }) =>
    [label, value, ...notes, ...actions.map((action) => action.label)].map((words) => say(words, "defined")),
  );
  expect(said).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^Average flight: at least 20 ft/),
      "Wisdom damage",
      "Ego",
      "Ranks in Heal",
    ]),
  );
});

test("a card shows the action that its item takes", () => {
  const items = [
    { id: "sword", type: "weapon", dice: "1d8" },
    { id: "rally", type: "feat", actionType: "swift-action" },
    { use: "fleet" },
  ];
  const world = worldOf({ a: { items } }, DEFINED);
  const shown = (name, id) =>
    roll(world, { do: name, who: "a", with: id }, { seed: 1 }).remarks.map(({ label }) => say(label, "defined"));
  expect([shown("attack", "sword"), shown("use", "rally"), shown("use", "fleet")]).toEqual([
    ["Standard action"],
    ["Swift action"],
    [],
  ]);
});
