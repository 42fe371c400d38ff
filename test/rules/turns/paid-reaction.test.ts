import { canReact } from "@fourfold/rules";
import { expect, test } from "vitest";
import { GameTable } from "../game-table";
import { errorOf, play, roll, say, weapon, worldOf } from "../harness";

const game = "affinity";
const points = (sp: number, mp: number) => ({ pools: { sp: { value: sp, max: 9 }, mp: { value: mp, max: 9 } } });
const pair = (b: object = points(5, 1)) => ({ a: { items: [weapon("axe", { dice: "1d6" })] }, b });
const swing = { do: "attack", who: "a", to: ["b"], with: "axe" };
const defend = (spend: number) => ({ do: "defend", who: "b", step: 0, die: 0, spend });
const offered = (faces: number[], world = worldOf(pair(), { game })) =>
  roll(world, swing, faces).rows[0]!.offers.map(({ label }) => say(label, game).replace(/.* for /, ""));

test("a hit offers the fewest points that turn it, from each pool that has them", () => {
  expect(offered([11, 4])).toEqual(["1 SP", "1 MP"]);
  expect(offered([12, 4])).toEqual(["2 SP"]);
  expect(offered([12, 4], worldOf(pair(), { game, rulings: { defensiveReaction: 3 } }))).toEqual(["1 SP", "1 MP"]);
  expect(offered([9])).toEqual([]);
  expect(offered([20, 4], worldOf(pair(points(9, 9)), { game }))).toEqual([]);
});

test("each point is 2 Defense against that one attack, and undo gives the points and the reaction back", () => {
  const after = (...steps: Record<string, unknown>[]) =>
    play(pair(), [{ ...swing, dice: [12, 4] }, ...steps], { game });
  const left = ({ creatures: { b } }: ReturnType<typeof play>) => [b!.pools.hp!.value, b!.pools.sp!.value];
  expect(left(after(defend(2)))).toEqual([20, 3]);
  expect(left(after(defend(1)))).toEqual([16, 4]);
  expect(left(after(defend(2), { ...swing, dice: [10, 3] }))).toEqual([17, 3]);
  expect(left(after(defend(2), { do: "undo", step: 0 }, { do: "react", who: "b" }))).toEqual([20, 4]);
  for (const steps of [[defend(0)], [defend(6)], [defend(1), defend(1)], [{ ...defend(1), who: "a" }]])
    expect(after(...steps).steps.at(-1)).toHaveProperty("refused");
});

test("a reaction of any kind costs a point or more, once a round", () => {
  const table = new GameTable(worldOf(pair(), { game }));
  expect(errorOf(() => table.post({ do: "react", who: "b", spend: 0 }))).toMatch(/1/);
  table.post({ do: "react", who: "b", pool: "mp" });
  expect(table.world.creature("b").pool("mp").value).toBe(0);
  expect(offered([11, 4], table.world)).toEqual([]);
  const riposte = { do: "attack", who: "b", to: ["a"], method: "unarmed", reaction: true, spend: 1 };
  expect(errorOf(() => roll(table.world, riposte, [2]))).toMatch(/no reaction left/);
  expect(canReact(table.world.with([], 10).creature("b"))).toBe(true);
});
