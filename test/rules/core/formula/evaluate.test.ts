import { diceFormula, formula, readFields } from "@fourfold/rules";
import { describe, expect, it } from "vitest";
import { evaluate } from "../../../../module/rules/core/values/formula/evaluate";
import { distributionOf } from "../../../../module/rules/core/values/formula/distribution";
import { errorOf } from "../../harness";

const variables = (name) => (name === "level" ? 5 : undefined);
const highest = (source) => evaluate(source, variables, (count, sides) => count * sides);
const nested = (depth) => `${"(".repeat(depth)}1${")".repeat(depth)}`;

describe("a formula", () => {
  it.each([
    ["2 + 3 * 4", 14],
    ["(2 + 3) × 4", 20],
    ["10 − 3 − 2", 5],
    ["7 / 2 * 2", 6],
    ["-7 / 2", -4],
    ["-1.5 * 2", -3],
    ["0.29 * 100", 29],
    ["max(1, min(@level, 3), 2)", 3],
    ["2d6 + d4 - 1", 15],
    ["(@level / 2)d8", 16],
    ["(-2)d6", 0],
    ["d%", 100],
    ["2.5+2.5+2.5+2.5", 10],
    ["2.5 * 3 + .5", 8],
    ["5 / 2 + 5 / 2", 4],
    ["floor(2.5) * 2", 4],
    ["1,200 + 1 000", 2200],
    ["1,5 * 2", 3],
    ["min(5,100) + max((1,200), 3)", 1205],
    ["２d６ — 1", 11],
  ])("%s comes to at most %i", (source, total) => expect(highest(source)).toBe(total));

  it("is allowed right up to each limit", () => {
    expect(highest("600d6 + 400d6")).toBe(6000);
    expect(highest("1".padEnd(1000))).toBe(1);
    expect(highest(nested(32))).toBe(1);
  });

  it.each([
    ["1001d6", "more than 1000 dice"],
    ["600d6 + 401d6", "more than 1000 dice"],
    ["(@level * 201)d6", "more than 1000 dice"],
    ["1".padEnd(1001), "longer than 1000 characters"],
    [nested(33), "more than 32 levels"],
    [`${"-".repeat(33)}1`, "more than 32 levels"],
    ["1d0", "from 1 to 1000 sides"],
    ["1 / 0", "divides by zero"],
    ["99999 * 99999", "a number past"],
    ["1.000 + 2", "write 1000 or 1"],
    ["max(2, 1,000)", "one number or two"],
    ["2 +", "ends too soon"],
    ["@luck", "reads @luck"],
  ])("is refused past it (%#)", (source, why) => expect(errorOf(() => highest(source))).toContain(why));

  it.each(["globalThis.ran = 1", "Math.max(1, 2)", "1; 2", "`1`", "[1][0]", "2 ** 3", "@constructor", "1 ? 2 : 3"])(
    "is never JavaScript: %s",
    (source) => {
      expect(errorOf(() => highest(source))).toMatch(/^the formula/);
      expect(globalThis).not.toHaveProperty("ran");
    },
  );

  it("names its field when it is bad", () => {
    expect(errorOf(() => readFields({ dice: diceFormula() }, { dice: "1d" }))).toMatch(/^dice: the formula has "d"/);
    expect(errorOf(() => readFields({ range: formula() }, { range: "1d6" }))).toBe(
      "range: this formula cannot roll dice",
    );
  });

  it("has an exact spread, unless that is too wide to work out", () => {
    expect(distributionOf("2d4 / 2", variables)).toEqual(
      new Map([
        [1, 3 / 16],
        [2, 7 / 16],
        [3, 5 / 16],
        [4, 1 / 16],
      ]),
    );
    expect(distributionOf("1000d1000", variables)).toBeUndefined();
  });
});
