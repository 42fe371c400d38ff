import { fighterOf, GAMES, groupsOf, isTied, sharingRolls, type Move } from "@fourfold/rules";
import { expect, test } from "vitest";
import { errorOf, roll, worldOf } from "../harness";
import { fightIn, foe, hero, next } from "./table";

const FOUR = [hero("a", 2), foe("x", 5), hero("b", 2), foe("y", 5)];
const after = (...moves: Move[]) => fightIn("sides", FOUR, [next, ...moves]);
const world = worldOf({}, { order: "sides" });

test.each(GAMES.map(({ id }) => id))("in %s a side rolls a d6 with no score, and acts as one", (game) => {
  const creatures = { a: {}, quick: { items: [{ use: "combat-reflexes" }] } };
  const config = worldOf(creatures, { game, order: "sides" });
  expect(roll(config, { do: "initiative", who: "a" }, [4])).toMatchObject({
    dice: [{ sides: 6 }],
    result: { total: 4 },
  });
  expect(roll(config, { do: "initiative", who: "quick" }, [4]).result.total).toBe(5);
  expect(fighterOf(config.creature("quick"))).toMatchObject({ lead: 1, tieBreak: 0 });
  expect(fightIn("sides", FOUR, [next, next, next], game)).toMatchObject({ order: "x+y a+b", round: "Round 2" });
});

test("every member's turn starts and ends with its side's", () => {
  expect(after(next).keys.join(" ")).toBe("x/0/start y/0/start x/0/end y/0/end tick/5 a/0/start b/0/start");
});

test("a side's turn ends when the last of it who can has acted", () => {
  const only = (id: string): Move => ({ do: "next", only: [id] });
  expect(after(only("x"), only("x"))).toMatchObject({ order: "x+y a+b", fight: { acted: ["x"] } });
  expect(after(only("x"), only("y"))).toMatchObject({ order: "a+b x+y", fight: { acted: [] } });
  const fallen = [hero("a", 6), hero("b", 6, { out: true }), foe("x", 1)];
  expect(fightIn("sides", fallen, [next, only("a")]).order).toBe("x a+b");
});

test("one roll serves a side, its best rolls it, and a tie is rolled again", () => {
  const late = sharingRolls([hero("a", 3), hero("b", null), foe("x", null)], world);
  expect(late.map(({ initiative }) => initiative)).toEqual([3, 3, null]);
  const party = [hero("a", null), hero("dead", null, { lead: 5, out: true }), hero("b", null, { lead: 1 })];
  expect(groupsOf(party, world)[0]!.map(({ id }) => id)).toEqual(["b", "a", "dead"]);
  const level = [hero("a", 3), foe("x", 3)];
  expect([level, FOUR, late].map((fighters) => isTied(fighters, world))).toEqual([true, false, false]);
  expect(isTied(level, worldOf({}, { order: "beats" }))).toBe(false);
});

test("sides have no swaps and no surprise round", () => {
  expect(errorOf(() => after({ do: "swap", id: "a", other: "b" }))).toMatch(/only in beats/);
  expect(errorOf(() => fightIn("sides", FOUR, [{ do: "next", ambush: "party" }]))).toMatch(/in beats/);
});

test("a side delays only as a whole, and not once any of it has acted", () => {
  expect(after({ do: "wait" }).order).toBe("a+b x+y");
  expect(after({ do: "wait", only: ["x", "y"] }).order).toBe("a+b x+y");
  expect(errorOf(() => after({ do: "wait", only: ["x"] }))).toMatch(/only as a whole/);
  expect(errorOf(() => after({ do: "next", only: ["x"] }, { do: "wait" }))).toMatch(/before any of it has acted/);
});
