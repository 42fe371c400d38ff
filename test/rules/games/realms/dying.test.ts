import { expect, test } from "vitest";
import { figureOf, graded, play, roll, weapon, withBody, worldOf } from "../../harness";

const save = (face: number) => ({ do: "deathSave", who: "a", dice: [face] });
const blow = (amount: number) => ({ do: "damage", to: ["a"], parts: [{ amount }] });
const swing = { do: "attack", who: "a", to: ["b"], with: "club", pool: 3 };
const fallen = { a: { ...withBody(0, 15), stats: { strength: 16 }, items: [weapon("club")] }, b: {} };
const conditions = (...steps: Record<string, unknown>[]) => play(fallen, steps).creatures.a!.conditions.toSorted();

test.each([
  [0, 4, 5],
  [-1, 6, 7],
  [-2, 8, 9],
  [-3, 10, 11],
  [-4, 12, 13],
  [-5, 14, 15],
  [-6, 16, 17],
  [-7, 18, 19],
  [-8, 20, 21],
])("at Body %i the TM is %i, and Resilience %i or lower is dead", (body, target, resilience) => {
  const at = (score: number) => ({ a: { ...withBody(body, 15), stats: { resilience: score } } });
  expect(play(at(resilience), []).creatures.a!.conditions).toContain("dead");
  expect(play(at(resilience + 1), [save(20)]).steps[0]).toMatchObject({ target, success: true });
});

test("only the dying make death saves, and are offered one as their turn starts", () => {
  expect(play({ a: {} }, [{ do: "deathSave", who: "a" }]).steps[0]!.refused).toContain("not dying");
  const offers = (who: string) => roll(worldOf(fallen), { do: "startTurn", who }).rows.flatMap((row) => row.offers);
  expect(offers("a")).toMatchObject([{ command: { do: "deathSave", who: "a" } }]);
  expect(offers("b")).toEqual([]);
});

test("failures kill, and undo takes that back", () => {
  expect(conditions(save(1), save(1), save(1))).toContain("dead");
  expect(conditions(save(1), save(1), save(1), { do: "undo", step: 2 })).toEqual(["dying"]);
});

test("a hero who passes the first save attacks weakly, and is dying again", () => {
  expect(conditions(save(10))).toEqual(["holding-on", "stable"]);
  const sound = play({ ...fallen, a: { ...fallen.a, ...withBody(15) } }, [{ ...swing, pool: 1, dice: [15] }]);
  const { steps, creatures } = play(fallen, [save(10), { ...swing, dice: [15] }]);
  expect(steps[1]!.damage).toBe(Number(sound.steps[0]!.damage) - 2);
  expect(creatures.a!.conditions).toEqual(["dying"]);
});

test("moving and damage end holding on, and a check does not", () => {
  expect(conditions(save(10), { do: "exert", who: "a" })).toEqual(["dying"]);
  expect(conditions(save(10), blow(1))).toEqual(["dying"]);
  expect(conditions(save(10), { do: "check", who: "a", stat: "logic" })).toContain("holding-on");
});

test("a later save leaves it stable and unable to act, until it has been on its feet again", () => {
  expect(play(fallen, [save(1), save(15), swing]).steps[2]!.refused).toContain("Stable");
  const heal = { do: "heal", to: ["a"], amount: 3 };
  expect(conditions(save(10), heal)).toEqual([]);
  expect(conditions(save(1), heal, blow(2), save(10))).toContain("holding-on");
});

test("an ally's check against 10 stabilizes", () => {
  const aid = (face: number) => ({ do: "stabilize", who: "b", to: ["a"], dice: [face] });
  expect(conditions(aid(9))).toEqual(["dying"]);
  expect(conditions(aid(10))).toEqual(["stable"]);
  expect(play(fallen, [{ do: "stabilize", who: "b" }]).steps[0]!.refused).toContain("Target");
});

test.each([
  ["resistance", 2],
  ["immunity", 0],
  ["absorption", 0],
])("with %s a hit gives %i Pain", (grade, pain) => {
  const creatures = {
    a: { items: [weapon("club", { damageType: "blunt", pain: 2 })] },
    b: { items: [graded("blunt", grade)] },
  };
  expect(play(creatures, [{ ...swing, pool: 1, dice: [15] }]).creatures.b!.pain).toBe(pain);
});

test("a flyer flies out of a fall, unless it is helpless or grounded", () => {
  const feet = (a: object, more = {}) =>
    figureOf(
      roll(worldOf({ a: { speeds: { fly: 30 }, ...a } }), { do: "fall", to: ["a"], height: 30, ...more }, { seed: 1 })
        .rows[0]!,
      "fallen",
    ).total;
  expect([feet({}), feet({ conditions: ["unconscious"] }), feet({}, { grounded: true })]).toEqual([0, 30, 30]);
});

test.each([
  ["cast", { id: "mend", type: "spell", cost: 1, heals: true, dice: "1" }],
  ["power", { id: "mend", use: "innate-magic", damage: "1" }],
  ["power", { id: "mend", use: "natural-psionics", damage: "1" }],
])("%s with %j ends holding on", (name, item) => {
  const steps = [save(10), { do: name, who: "a", with: "mend", to: ["b"] }];
  expect(play({ a: { ...fallen.a, items: [item] }, b: {} }, steps).creatures.a!.conditions).toEqual(["dying"]);
});
