import { makeMove, slotUp, type Move } from "@fourfold/rules";
import { expect, test } from "vitest";
import { worldOf } from "../harness";
import { fightIn, foe, hero, next } from "./table";

const THREE = [hero("a", 9), foe("b", 6), hero("c", 3)];

/** The fight after these moves, once `id` has left it. */
function without(id: string, order: string, moves: Move[], fighters = THREE) {
  const [left, world] = [fighters.filter((one) => one.id !== id), worldOf({}, { order })];
  const { fight, events } = makeMove(fightIn(order, fighters, moves).fight, left, { do: "resume" }, world);
  return {
    up: slotUp(fight)?.members,
    turns: events.flatMap((event) => ("moment" in event ? event.key : [])),
  };
}

test.each(["rondel", "individual", "beats"])("in %s the next is up when the one who is up leaves", (order) => {
  expect(without("b", order, [next, next])).toMatchObject({ up: ["c"], turns: ["c/0/start"] });
  expect(without("c", order, [next, next, next])).toMatchObject({ up: ["a"], turns: ["a/1/start"] });
  expect(without("a", order, [next, next])).toMatchObject({ up: ["b"], turns: [] });
});

test("a side's turn ends when the last that it waited for leaves", () => {
  const sides = [hero("a", 6), hero("b", 6), foe("x", 1)];
  expect(without("b", "sides", [next], sides).up).toEqual(["a"]);
  expect(without("b", "sides", [next, { do: "next", only: ["a"] }], sides).up).toEqual(["x"]);
});
