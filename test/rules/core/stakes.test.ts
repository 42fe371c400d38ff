import { describe, expect, it } from "vitest";
import { GameTable } from "../game-table";
import { graded, play, roll, trait, weapon, withBody, worldOf } from "../harness";

const blast = {
  do: "save",
  who: "hero",
  stat: "agility",
  target: 12,
  parts: [{ amount: 7, type: "fire" }],
  condition: "blind",
};

function after(step, ...items) {
  const { hero } = play({ hero: { ...withBody(20), items } }, [{ ...blast, ...step }]).creatures;
  return [hero.pools.body.value, hero.conditions.includes("blind")];
}

describe("a save with stakes", () => {
  it("brings all on a failure, and half or nothing on a success", () => {
    expect(after({ dice: [11] })).toEqual([13, true]);
    expect(after({ dice: [12] })).toEqual([20, false]);
    expect(after({ dice: [12], half: true })).toEqual([17, false]);
  });

  it("brings not even half where it succeeds with no roll", () => {
    expect(after({ dice: [], half: true }, trait("void", { kind: "automatic", result: "success" }))).toEqual([
      20,
      false,
    ]);
  });

  it("is helped or hindered by a grade against the type at stake", () => {
    expect(after({ dice: [3, 12], half: true }, graded("fire", "resistance"))).toEqual([19, false]);
    expect(after({ dice: [3, 12] }, graded("fire", "vulnerability"))).toEqual([6, true]);
  });

  it("is the only roll that a grade against all damage touches", () => {
    const frail = trait("frail", { kind: "grade", grade: "vulnerability" });
    expect(after({ dice: [3, 12] }, frail)).toEqual([6, true]);
    expect(after({ dice: [12], parts: [] }, frail)).toEqual([20, false]);
  });

  it("waits for the GM where it has no Target Mark", () => {
    expect(after({ dice: [19], target: undefined })).toEqual([20, false]);
    expect(after({ dice: [19], target: undefined, overrides: { hero: { success: false } } })).toEqual([13, true]);
  });
});

describe("a rider", () => {
  const fang = weapon("fang", {
    rules: [{ kind: "rider", condition: "poisoned", save: "resilience", target: "13", duration: "1d4" }],
  });
  const bite = { do: "attack", who: "snake", to: ["hero"], with: "fang", pool: 1 };
  const worldWith = (...items) => worldOf({ snake: { items: [fang] }, hero: { items } });

  it("needs a hit with its own weapon", () => {
    expect(roll(worldWith(), bite, [7]).rows[0].offers).toEqual([]);
    expect(roll(worldWith(), { ...bite, with: undefined, method: "unarmed" }, [15]).rows[0].offers).toEqual([]);
  });

  it.each([
    ["lasts as rolled", [], 30],
    ["can be shortened", [trait("hardy", { kind: "shorten", by: "half", if: ["poison"] })], 10],
    ["can be shrugged off", [trait("inert", { kind: "immune", if: ["poison"] })], 0],
  ])("offers a save against a condition that %s", (_, items, seconds) => {
    const table = new GameTable(worldWith(...items));
    table.post(roll(table.world, bite, [15, 3]).rows[0].offers[0].command, [12]);
    const poisonedAt = (now) => table.world.with([], now).creature("hero").is("poisoned");
    expect([poisonedAt(seconds - 1), poisonedAt(seconds)]).toEqual([seconds > 0, false]);
  });
});
