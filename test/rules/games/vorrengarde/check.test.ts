import { describe, expect, it } from "vitest";
import { play, trait } from "../../harness";

const check = (step, hero = {}) =>
  play({ hero: { stats: { strength: 12 }, ...hero } }, [{ do: "check", who: "hero", stat: "strength", ...step }], {
    game: "vorrengarde",
  }).steps[0];

describe("a roll-under check", () => {
  it.each([
    [{ dice: [12] }, { success: true, total: 12, target: 12, odds: 0.6 }],
    [{ dice: [13] }, { success: false }],
    [
      { modifier: 2, dice: [14] },
      { success: true, total: 14, target: 14 },
    ],
    [
      { advantage: true, dice: [17, 4] },
      { total: 4, odds: 0.84 },
    ],
    [
      { disadvantage: true, dice: [17, 4] },
      { total: 17, odds: 0.36 },
    ],
    [{ modifier: 8, dice: [20] }, { success: true }],
    [{ modifier: -12, dice: [1] }, { success: false }],
    [
      { helpers: 6, force: { object: "iron-gate", context: ["tool"] }, dice: [10] },
      { success: true, target: 12 - 8 + 2 + 4 },
    ],
  ])("%j", (step, expected) => expect(check(step)).toMatchObject(expected));

  it("turns a lower Target Mark into a higher stat", () => {
    expect(check({}, { items: [trait("keen", { kind: "targetMark", value: "-2" })] }).target).toBe(14);
  });

  it("as a save, takes helpers and a harder mark", () => {
    expect(check({ do: "save", helpers: 6, target: 13 }).target).toBe(12 + 4 - 3);
  });

  it("is refused to the dying, who can still save", () => {
    const dying = { pools: { hp: { value: 0 } } };
    expect(check({}, dying)).toHaveProperty("refused");
    expect(check({ do: "save" }, dying).target).toBe(12);
  });
});
