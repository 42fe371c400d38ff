import { expect, test } from "vitest";
import { play } from "../../harness";

const hero = (value: number, more = {}) => ({ pools: { hp: { value, max: 20 } }, ...more });
const hit = (amount: number) => ({ do: "damage", to: ["a"], parts: [{ amount }] });
const saves = (...faces: number[]) => faces.map((face) => ({ do: "deathSave", who: "a", dice: [face] }));
const heal = { do: "heal", to: ["a"], amount: 3 };
const cure = { do: "condition", to: ["a"], id: "unconscious", active: false };
const run = (a, steps, choices = {}) => play({ a, b: {} }, steps, { game: "defined", ...choices });
const after = (a, steps, choices = {}) => run(a, steps, choices).creatures.a!;

test("a fall to 0 HP wounds a character, and regaining HP wakes it", () => {
  expect(after(hero(5), [hit(50)])).toMatchObject({
    pools: { hp: { value: 0 } },
    wounds: 1,
    failedDeathSaves: 0,
    conditions: expect.arrayContaining(["unconscious", "dying"]),
  });
  expect(after(hero(5), [hit(5), heal])).toMatchObject({ wounds: 1, conditions: [] });
  expect(after(hero(5), [hit(5), heal, hit(3)]).wounds).toBe(2);
  expect(after(hero(5), [hit(4)]).wounds).toBe(0);
  expect(after(hero(5), [hit(5), { do: "undo", step: 0 }])).toMatchObject({ wounds: 0, conditions: [] });
});

test("an NPC dies outright, unless the world rules otherwise", () => {
  const npc = hero(5, { npc: true });
  expect(after(npc, [hit(5)]).conditions).toContain("dead");
  expect(after(npc, [hit(5)], { rulings: { npcsDie: false } }).conditions).toContain("dying");
});

test("a death save needs 10, and only the dying make one", () => {
  const { steps } = run(hero(0, { stats: { constitution: 20 } }), saves(9, 10));
  expect(steps).toMatchObject([{ success: false, target: 10, odds: expect.closeTo(0.55) }, { success: true }]);
  expect(run(hero(1), [{ do: "deathSave", who: "a" }]).steps[0]!.refused).toMatch(/not dying/);
});

test("three failures kill, and three successes make it stable", () => {
  expect(after(hero(0), saves(1, 15, 9, 15, 2)).conditions).toContain("dead");
  const stable = after(hero(0), saves(15, 2, 15, 2, 15));
  expect(stable).toMatchObject({ failedDeathSaves: 2, conditions: expect.arrayContaining(["stable", "unconscious"]) });
  expect(stable.conditions).not.toContain("dying");
  expect(after(hero(0), [...saves(1, 1, 1), { do: "undo", step: 2 }]).conditions).toContain("dying");
});

test("damage at 0 HP costs a death save and no wound, and starts the successes afresh for one who was stable", () => {
  const again = after(hero(0), [...saves(15, 15, 15), hit(1), ...saves(15)]);
  expect(again).toMatchObject({ failedDeathSaves: 1, wounds: 0, conditions: expect.arrayContaining(["dying"]) });
  expect(after(hero(0), [hit(0)]).failedDeathSaves).toBe(0);
});

test("failures outlast healing, and successes do not", () => {
  const again = after(hero(0), [...saves(15, 15, 2), heal, hit(3), ...saves(15)]);
  expect(again).toMatchObject({ failedDeathSaves: 1, conditions: expect.arrayContaining(["dying"]) });
});

test("unconsciousness ends with regained HP, and its cure heals up to 1 HP", () => {
  expect(after(hero(5, { conditions: ["unconscious"] }), [heal]).conditions).toEqual([]);
  expect(after(hero(0), [cure])).toMatchObject({ pools: { hp: { value: 1 } }, conditions: [] });
  expect(after(hero(5, { conditions: ["unconscious"] }), [cure]).pools.hp!.value).toBe(5);
  expect(after(hero(0, { failedDeathSaves: 3 }), [cure]).pools.hp!.value).toBe(0);
});

test("an ally's Heal check of 10 stabilizes", () => {
  const aid = (face: number) => after(hero(0), [{ do: "stabilize", who: "b", to: ["a"], dice: [face] }]).conditions;
  expect(aid(10)).toContain("stable");
  expect(aid(9)).toContain("dying");
});

test("at 0 HP a loss of temporary HP costs a death save, and a ward's loss does not", () => {
  expect(after(hero(0, { tempHp: 5 }), [hit(2)])).toMatchObject({ tempHp: 3, failedDeathSaves: 1 });
  const ward = { do: "ward", who: "b", to: ["a"], id: "dome", amount: 5 };
  expect(after(hero(0), [ward, hit(2)]).failedDeathSaves).toBe(0);
});
