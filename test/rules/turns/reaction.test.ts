import { canReact, reactionWait } from "@fourfold/rules";
import { expect, test } from "vitest";
import { applyChanges } from "../../../module/rules/core/changes/apply";
import { loseReaction } from "../../../module/rules/core/commands/reaction";
import { GameTable } from "../game-table";
import { errorOf, roll, trait, worldOf } from "../harness";

const react = { do: "react", who: "a" };

test.each([
  ["rondel", 8],
  ["individual", 7],
  ["sides", 7],
  ["beats", 7],
])("in %s a reaction spent at second 23 is back %i seconds later, or when it is undone", (order, wait) => {
  const table = new GameTable(worldOf({ a: {} }, { order }).with([], 23));
  const reaction = table.post(react);
  const later = (seconds: number) => table.world.with([], 23 + seconds);
  expect(reactionWait(table.world.creature("a"))).toBe(wait);
  expect(errorOf(() => roll(later(wait - 1), react))).toMatch(/no reaction left/);
  expect(canReact(later(wait).creature("a"))).toBe(true);
  table.undo(reaction);
  expect(canReact(table.world.creature("a"))).toBe(true);
});

test("an effect takes it away for the round, or for as long as its rule applies", () => {
  const world = worldOf(
    { a: {}, b: { items: [trait("Winded", { kind: "prevent", if: ["reaction"] })] } },
    { order: "sides" },
  );
  const lost = applyChanges(world, [loseReaction(world.creature("a"))], "").world;
  expect([9, 10].map((now) => canReact(lost.with([], now).creature("a")))).toEqual([false, true]);
  expect(canReact(world.creature("b"))).toBe(false);
  expect(errorOf(() => roll(world, { ...react, who: "b" }))).toMatch(/Winded/);
  expect(roll(lost, { ...react, anyway: true }).costs).toHaveLength(1);
});

test("the unconscious cannot react", () => {
  expect(canReact(worldOf({ a: { conditions: ["unconscious"] } }).creature("a"))).toBe(false);
});
