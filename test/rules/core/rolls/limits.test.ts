import { resolve } from "@fourfold/rules";
import { expect, it } from "vitest";
import { play, say, withBody, worldOf } from "../../harness";

const crowd = (size) => Object.fromEntries(Array.from({ length: size }, (_, index) => [`c${index}`, withBody(9)]));
const blast = (creatures, parts, amount) => ({
  do: "damage",
  to: Object.keys(creatures),
  parts: Array.from({ length: parts }, () => ({ amount })),
});

it.each([
  [200, 20, "1000d6", "4000000 dice"],
  [200, 1, "101d6", "20200 dice"],
  [1, 20, `${"d6+".repeat(300)}1`, "more than 500 separate rolls"],
])("a command for %i targets in %i parts is refused before its dice are rolled (%#)", (size, parts, amount, why) => {
  const creatures = crowd(size);
  const [world, command] = [worldOf(creatures), blast(creatures, parts, amount)];
  const dice: never[] = [];
  let answer = resolve(world, command, dice);
  for (; "needs" in answer; answer = resolve(world, command, dice))
    dice.push(...Array(answer.needs.count).fill({ ...answer.needs, face: 1 }));
  expect("refused" in answer && say(answer.refused)).toContain(why);
  expect(dice.length).toBeLessThanOrEqual(100);
  expect(play(creatures, [command]).steps[0]!.refused).toContain(why);
});

it.each([
  [1, 20, "1000d1", 20_000],
  [200, 1, "100d1", 100],
])("a command for %i targets is allowed right up to the limit", (size, parts, formula, amount) => {
  const creatures = crowd(size);
  expect(play(creatures, [blast(creatures, parts, formula)]).steps).toEqual([{ amount }]);
});

it("a scenario has a limit for all its steps", () => {
  const creatures = crowd(20);
  expect(() => play(creatures, Array(26).fill(blast(creatures, 1, "1000d6")))).toThrow(/steps.25: .* 500000 dice/);
});
