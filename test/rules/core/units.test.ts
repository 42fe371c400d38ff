import { expect, test } from "vitest";
import { fromFeet, toFeet } from "../../../module/rules/core/values/units";

test.each([
  ["ft", 30, 30],
  ["m", 9, 30],
  [" Metres ", 1.5, 5],
  ["yd.", 10, 30],
  ["km", 0.03, 100],
  ["miles", 2, 10_560],
  ["", 7, 7],
  ["paces", 7, 7],
  ["m", Infinity, Infinity],
])("on a map in '%s', %d is %d ft", (units, distance, feet) => {
  expect(toFeet(distance, units)).toBe(feet);
  expect(fromFeet(feet, units)).toBe(distance);
});
