import { attempt, UserError } from "@fourfold/rules";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { evaluate } from "../../../../module/rules/core/values/formula/evaluate";
import { distributionOf } from "../../../../module/rules/core/values/formula/distribution";
import { say, SEEDED } from "../../harness";

const variables = (name) => (name === "level" ? 5 : undefined);
const lowest = (source) => attempt(() => evaluate(source, variables, (count) => count));

const PIECES = [
  ..."0 1 7 0.5 1.5 1e3 999999999 d d0 d6 D4 d% d1001 @ @level @__proto__ min( max( floor(".split(" "),
  ..."( ) , + - * / − × ÷ . \t \n \u00a0 \uFEFF \0 ٣ 🎲".split(" "),
  " ",
  "9".repeat(400),
];
const anyText = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 4 }),
  fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 12 }),
);

/** A sound formula, with what it comes to when every die shows 1. */
const { sound } = fc.letrec<{ sound: [string, number] }>((tie) => ({
  sound: fc.oneof(
    { maxDepth: 3 },
    fc.integer({ min: -9, max: 9 }).map((number) => [`${number}`, number]),
    fc.constantFrom(["@level", 5], ["d4", 1], ["2D3", 2], ["(@level / 2)d2", 2]),
    fc
      .tuple(tie("sound"), tie("sound"))
      .chain(([[left, a], [right, b]]) =>
        fc.constantFrom(
          [`(${left}+${right})`, a + b],
          [`( ${left} − ${right} )`, a - b],
          [`(${left} * ${right})`, a * b],
          [`(${left} / max(${right}, 2))`, Math.floor(a / Math.max(b, 2))],
          [`MIN(${left},${right})`, Math.min(a, b)],
        ),
      ),
  ) as fc.Arbitrary<[string, number]>,
}));

describe("a fuzzed formula", () => {
  it("comes to a whole number or is refused in words, whatever is typed", () => {
    const check = (source) => {
      const total = lowest(source);
      if (total instanceof UserError) expect(say(total.text)).toMatch(/formula|dice|die|number|two ways/);
      else expect(Number.isSafeInteger(total)).toBe(true);
      const outcomes = [...(distributionOf(source, variables)?.keys() ?? [])];
      expect(outcomes.filter((value) => !Number.isSafeInteger(value))).toEqual([]);
    };
    fc.assert(fc.property(anyText, check), { ...SEEDED, numRuns: 3000 });
  });

  it("comes to what arithmetic says, which is among its odds", () => {
    const check = ([source, total]) => {
      expect(lowest(source)).toBe(total || 0);
      const spread = distributionOf(source, variables)!;
      expect(spread.get(total)).toBeGreaterThan(0);
      expect([...spread.values()].reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
    };
    fc.assert(fc.property(sound, check), { ...SEEDED, numRuns: 300 });
  });
});
