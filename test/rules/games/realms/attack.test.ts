import { describe, expect, it } from "vitest";
import { figureOf, play, roll, trait, weapon, withBody, worldOf } from "../../harness";

// Strength +3, Agility +1, Logic +2 and Faith −1, against Defense 12.
const stats = { strength: 16, agility: 12, logic: 14, faith: 8 };
const foe = { ...withBody(40), stats: { agility: 18 } };
const swing = { do: "attack", who: "hero", to: ["foe"], with: "arm", pool: 2 };

function attack(step, { arm = {}, hero = {}, items = [], target = {}, rulings = {} } = {}) {
  const held = [weapon("arm", { weight: 2, pain: 3, ...arm }), ...items];
  const { steps, creatures } = play(
    { hero: { stats, items: held, ...hero }, foe: { ...foe, ...target } },
    [{ ...swing, ...step }],
    { rulings },
  );
  return { ...steps[0], ...creatures.foe, lost: 40 - creatures.foe.pools.body.value };
}

describe("the nine methods", () => {
  it.each([
    ["melee", [9, 8, 19, 12], 3, 3 + 2 + 3, 3],
    ["thrown", [11, 10, 19, 12], 3, 3 + 3, 3],
    ["shooter", [11, 10, 19, 12], 3, 4 + 1, 3],
    ["unarmed", [9, 8, 19, 12], 3, 1, 2],
    ["martial", [9, 8, 19, 12], 3, 3 + 3, 2],
    ["touch", [9], 1, 0, 0],
    ["martialTouch", [8, 9], 1, 0, 0],
    ["divine", [11, 10, 19, 12, 5], 3, 5, 3],
    ["sorcery", [9, 8, 19, 12, 5], 3, 5, 3],
  ])("%s", (method, dice, hits, damage, pain) => {
    expect(attack({ pool: 4, dice }, { arm: { method, dice: "1d6" } })).toMatchObject({
      hits,
      damage,
      lost: damage,
      pain,
    });
  });

  it("gives martial arts the better score", () => {
    expect(attack({ method: "martial", dice: [8, 7] }, { hero: { stats: { agility: 18 } } })).toMatchObject({
      hits: 1,
      damage: 5,
      pain: 3,
    });
  });

  it("lets a touch be a competition, at +3 for martial touch", () => {
    expect(attack({ method: "touch", competition: true, dice: [5, 5] }).winner).toBe("foe");
    expect(attack({ method: "martialTouch", competition: true, dice: [5, 5] }).winner).toBe("hero");
  });
});

describe("an attack", () => {
  const weak = { hero: { stats: { strength: 2 } }, arm: { weight: 0 } };
  const skill = (id, value, counts) => trait(id, { kind: "attackDice", value, counts });

  it.each([
    ["does nothing on a miss", { dice: [8, 2] }, {}, { success: false, lost: 0, pain: 0 }],
    ["hits on a natural 20", { pool: 1, target: 99, dice: [20] }, {}, { hits: 1, critical: false, odds: 0.05 }],
    ["misses on a natural 1", { pool: 1, target: 0, dice: [1] }, {}, { hits: 0, odds: 0.95 }],
    ["rolls one more die on a critical, once", { dice: [20, 20, 20] }, {}, { hits: 3, critical: true, damage: 8 }],
    ["has no critical at range", { method: "thrown", dice: [20, 20] }, {}, { hits: 2, critical: false }],
    [
      "has no critical from advantage's die",
      { pool: 1, advantage: true, dice: [20, 9] },
      {},
      { critical: false, damage: 9 },
    ],
    ["loses a die and 2 damage to disadvantage", { disadvantage: true, dice: [9] }, {}, { damage: 4 }],
    ["cancels the two", { advantage: true, disadvantage: true, dice: [9, 9] }, {}, { damage: 7 }],
    [
      "keeps the lower of two with no die left",
      { pool: 1, disadvantage: true, dice: [20, 8] },
      {},
      { hits: 0, odds: 0.36 },
    ],
    ["keeps the lower of two untrained", { pool: undefined, dice: [19, 9] }, {}, { hits: 1, damage: 6 }],
    ["takes five dice from skills at most", { pool: 7, advantage: true, dice: [9, 9, 9, 9, 9, 9] }, {}, { hits: 6 }],
    [
      "takes the best style",
      { pool: undefined, dice: [9, 9, 9, 9] },
      { items: [skill("a", 2, "in-all"), skill("b", 3, "in-all"), skill("c", 1, "skill")] },
      { hits: 4 },
    ],
    ["uses a typed number of dice", { pool: undefined, dice: [9, 9, 9] }, { arm: { attackDice: 3 } }, { hits: 3 }],
    ["is raised to 1 before advantage", { pool: 1, advantage: true, dice: [19, 2] }, weak, { damage: 3 }],
    ["never deals less than 0", { disadvantage: true, dice: [19] }, weak, { hits: 1, damage: 0 }],
    ["never eases Pain", { method: "unarmed", dice: [19, 2] }, { ...weak, target: { pain: 2 } }, { pain: 2 }],
    ["can be made a hit", { dice: [2, 2], overrides: { foe: { success: true } } }, {}, { hits: 1, lost: 6 }],
    ["can be made a miss", { dice: [9, 9], overrides: { foe: { success: false } } }, {}, { lost: 0, pain: 0 }],
    ["follows a changed critical", { dice: [20, 2, 9, 9] }, { rulings: { criticalDice: 2 } }, { hits: 3 }],
    [
      "follows a changed Ruling on training",
      { pool: undefined, dice: [9] },
      { rulings: { untrained: false } },
      { hits: 1 },
    ],
    [
      "incapacitates at a threshold of Pain",
      { dice: [9, 9] },
      { rulings: { painThreshold: 3 } },
      { conditions: ["incapacitated"] },
    ],
  ])("%s", (_, step, setting, expected) => expect(attack(step, setting)).toMatchObject(expected));

  it("judges one swing against each target's own Defense", () => {
    const world = worldOf({ hero: {}, foe, rat: {} });
    const { rows } = roll(
      world,
      { do: "attack", who: "hero", to: ["foe", "rat"], method: "martial", pool: 2 },
      [12, 8],
    );
    expect(rows.map(({ dice }) => dice.map(({ hit }) => hit))).toEqual([
      [true, false],
      [true, true],
    ]);
  });

  it("is refused whole if its cost cannot be paid, unless the GM allows it", () => {
    const hero = { pools: { mind: { value: 2 } }, items: [{ id: "arm", type: "spell", cost: 3, dice: "4" }] };
    expect(attack({}, { hero })).toMatchObject({ refused: "hero needs 3 Mind and has 2.", lost: 0 });
    expect(attack({ anyway: true, dice: [15, 15] }, { hero }).lost).toBe(4);
    expect(roll(worldOf({ hero, foe }), { ...swing, anyway: true }, [2, 2]).remarks).toMatchObject([{ origin: "gm" }]);
  });

  it("does no harm with a healing spell", () => {
    expect(() => attack({}, { hero: { items: [{ id: "arm", type: "spell", heals: true, dice: "4" }] } })).toThrow(
      "arm heals",
    );
  });
});

describe("light and senses", () => {
  const darkvision = { items: [{ use: "darkvision" }] };
  const sonar = {
    items: [
      trait("sonar", {
        kind: "sense",
        sense: "blindsight",
        range: "30",
        sightless: true,
        pierces: ["dim", "dark", "magical-darkness", "invisible"],
      }),
    ],
  };

  it.each([
    ["dim light is −2 on each die", { light: "dim", dice: [10, 11] }, {}, { hits: 1, damage: 6 }],
    ["darkness is disadvantage", { light: "dark", dice: [9] }, {}, { damage: 4 }],
    ["Darkvision pierces it", { light: "dark", dice: [9, 9] }, darkvision, { damage: 7 }],
    ["even for the untrained", { light: "dark", pool: undefined, dice: [9, 9] }, darkvision, { damage: 6 }],
    ["but only in range", { places: { foe: { light: "dark", distance: 500 } }, dice: [9] }, darkvision, { damage: 4 }],
    ["and not magical darkness", { tags: ["magical-darkness"], dice: [9] }, darkvision, { damage: 4 }],
    ["an unseen target is disadvantage", { tags: ["invisible"], dice: [9] }, darkvision, { damage: 4 }],
    [
      "a sense that needs no eyes minds neither",
      { tags: ["invisible", "magical-darkness"], dice: [9, 9] },
      sonar,
      { damage: 7 },
    ],
  ])("%s", (_, step, setting, expected) => expect(attack(step, setting)).toMatchObject(expected));

  it("labels a Ruling that the world has changed", () => {
    const world = worldOf({ hero: {} }, { rulings: { dimAttack: -5 } });
    const [row] = roll(world, { do: "attack", who: "hero", method: "unarmed", pool: 1, light: "dim" }, [2]).rows;
    expect(figureOf(row, "eachDie").reasons.at(-1)).toMatchObject({ value: -5, ruling: "dimAttack", changed: true });
  });
});

describe("conditions", () => {
  const bearing = (condition) => ({ conditions: [condition] });

  it.each([
    ["a blind attacker", { dice: [9] }, { hero: bearing("blind") }, { damage: 4 }],
    ["a blind target", { dice: [9, 2, 2] }, { target: bearing("blind") }, { damage: 8 }],
    ["a bound attacker", { dice: [13] }, { hero: bearing("bound") }, { hits: 0, odds: 0.35 }],
    ["a dying attacker", {}, { hero: withBody(0, 10) }, { refused: expect.stringContaining("cannot do that") }],
  ])("%s", (_, step, setting, expected) => expect(attack(step, setting)).toMatchObject(expected));

  it("remembers each of two charmers", () => {
    const charm = (who) => ({ do: "condition", who, to: ["hero"], id: "charmed" });
    const punch = { do: "attack", who: "hero", to: ["nymph"], method: "unarmed" };
    expect(play({ hero: {}, siren: {}, nymph: {} }, [charm("siren"), charm("nymph"), punch]).steps[2]).toHaveProperty(
      "refused",
    );
  });

  it("keeps the charmed from harming the charmer alone", () => {
    const punch = { do: "attack", who: "hero", method: "unarmed", pool: 1 };
    const { steps } = play({ hero: {}, siren: {}, rat: {} }, [
      { do: "condition", who: "siren", to: ["hero"], id: "charmed" },
      { ...punch, to: ["siren"] },
      { ...punch, to: ["rat"] },
    ]);
    expect(steps.map((step) => "refused" in step)).toEqual([false, true, false]);
  });
});
