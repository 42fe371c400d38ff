import { describe, expect, it } from "vitest";
import { play, trait } from "../../harness";

const rolled = (step, hero = {}, rulings = {}) =>
  play(
    { hero: { stats: { strength: 14, perception: 12 }, ...hero }, foe: {} },
    [{ who: "hero", stat: "strength", ...step }],
    { rulings },
  ).steps[0];

describe("checks and saves", () => {
  it.each([
    [
      { do: "check", target: 12, dice: [10] },
      { success: true, total: 12, odds: 0.55 },
    ],
    [
      { do: "check", target: 12, modifier: -1, dice: [10] },
      { success: false, total: 11 },
    ],
    [
      { do: "check", target: 12, advantage: true, dice: [3, 10] },
      { success: true, odds: 0.7975 },
    ],
    [
      { do: "check", target: 12, disadvantage: true, dice: [3, 10] },
      { total: 5, odds: 0.3025 },
    ],
    [
      { do: "check", dice: [10] },
      { success: null, total: 12 },
    ],
    [
      { do: "check", target: 30, dice: [20] },
      { success: false, odds: 0 },
    ],
    [
      { do: "check", target: 2, dice: [1] },
      { success: true, odds: 1 },
    ],
    [
      { do: "save", target: 30, dice: [20] },
      { success: true, odds: 0.05 },
    ],
    [
      { do: "save", target: 2, dice: [1] },
      { success: false, odds: 0.95 },
    ],
  ])("%j", (step, expected) => expect(rolled(step)).toMatchObject(expected));
});

describe("Awareness", () => {
  const notice = (step, hero, rulings) =>
    rolled({ do: "check", stat: "awareness", dice: [10], ...step }, hero, rulings);
  const sense = (id, value) =>
    trait(
      id,
      { kind: "sense", sense: id, range: "60", pierces: ["dim", "dark"] },
      { kind: "targetMark", value, if: [`sense:${id}`] },
    );

  it("is Perception against 14, and +4 when looking", () => {
    expect(notice({})).toMatchObject({ total: 11, target: 14, success: false });
    expect(notice({ active: true })).toMatchObject({ total: 15, success: true });
  });

  it("is harder in poor light, by a Ruling where it is dim", () => {
    expect(["bright", "dim", "dark"].map((light) => notice({ light }).target)).toEqual([14, 16, 18]);
    expect(notice({ light: "dim" }, {}, { dimAwareness: 3 }).target).toBe(17);
  });

  it("uses the best sense, and does not add them up", () => {
    expect(notice({ light: "dark" }, { items: [sense("spirit-sight", -2), sense("blindsight", -4)] }).target).toBe(10);
  });

  it("is hindered by conditions", () => {
    expect(["blind", "deaf", "asleep"].map((id) => notice({}, { conditions: [id] }).target)).toEqual([17, 17, 17]);
    expect(notice({ tags: ["sound"], dice: [] }, { conditions: ["deaf"] })).toMatchObject({ success: false, odds: 0 });
  });
});

describe("a competition", () => {
  const compete = (step) => rolled({ do: "contest", to: ["foe"], ...step });

  it("goes to the higher d12 with its modifier, and a tie to nobody", () => {
    expect([6, 7, 8].map((face) => compete({ dice: [5, face] }).winner)).toEqual(["hero", null, "foe"]);
    expect(compete({ dice: [5, 6] }).odds).toBeCloseTo(89 / 144, 9);
  });

  it("gives the situation's help to the first side only", () => {
    expect(compete({ advantage: true, modifier: 2, dice: [1, 5, 8] }).winner).toBe("hero");
  });
});
