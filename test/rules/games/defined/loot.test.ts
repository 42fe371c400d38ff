import { expect, test } from "vitest";
import { play } from "../../harness";

const run = (loot, ...more) =>
  play({ a: {}, b: {}, c: {} }, [{ do: "loot", to: ["a", "b", "c"], ...loot }, ...more], { game: "defined" });
const purses = (loot, ...more) => Object.values(run(loot, ...more).creatures).map(({ purse }) => Number(purse) / 100);

test("Quick Gold Value is a tenth of the loot, adjusted, and split to the last copper", () => {
  expect(purses({ worth: "1200 + 6 * 50" })).toEqual([50, 50, 50]);
  expect(purses({ worth: "1509", adjustment: -50 })).toEqual([33.64, 33.63, 33.63]);
  expect(purses({ worth: "900" }, { do: "undo", step: 0 })).toEqual([0, 0, 0]);
});

test("it needs gold and a party", () => {
  expect(run({ worth: "100", adjustment: -10 }).steps[0]!.refused).toMatch(/no gold/);
  expect(run({ worth: "100", to: [] }).steps[0]!.refused).toMatch(/no character/);
  for (const worth of ["a sword", "-5", "99999999"]) expect(() => run({ worth })).toThrow(/worth/);
});
