import { expect, test } from "vitest";
import { roll, worldOf } from "../../harness";

test("initiative on another turn order follows its Ruling", () => {
  const sides = (rulings) =>
    roll(worldOf({ a: {} }, { game: "vorrengarde", order: "rondel", rulings }), { do: "initiative", who: "a" }, [5])
      .dice[0].sides;
  expect([sides({}), sides({ ownInitiative: 8 })]).toEqual([20, 8]);
});
