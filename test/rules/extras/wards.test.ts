import { inspect } from "@fourfold/rules";
import { describe, expect, it } from "vitest";
import { GameTable } from "../game-table";
import { graded, play, roll, say, trait, worldOf } from "../harness";

const ward = (id, amount, more = {}) => ({ do: "ward", who: "mage", to: ["a", "b"], id, amount, ...more });
const burst = (amount, more = {}) => ({ do: "damage", to: ["a", "b"], parts: [{ amount, type: "fire" }], ...more });

function after(steps, a = {}) {
  const { creatures, wards } = play({ mage: {}, a, b: {} }, steps, { game: "defined" });
  return { a: creatures.a.pools.hp.value, b: creatures.b.pools.hp.value, tempHp: creatures.a.tempHp, ...wards };
}

describe("a shared ward", () => {
  it("pays for the nearest target first, after that target's own save", () => {
    expect(after([ward("dome", 12), burst(15, { halved: ["a"] })])).toMatchObject({ a: 20, b: 10, dome: 0 });
    expect(after([ward("dome", 12), burst(15, { to: ["b", "a"] })])).toMatchObject({ a: 5, b: 17 });
  });

  it("pays after the grade and before temporary HP", () => {
    const a = { tempHp: 3, items: [graded("fire", "vulnerability")] };
    expect(after([ward("dome", 5), burst(7, { to: ["a"] })], a)).toMatchObject({ a: 18, tempHp: 0, dome: 0 });
  });

  it("pays before absorbed healing is netted", () => {
    const a = { pools: { hp: { value: 10 } }, items: [graded("fire", "absorption")] };
    const parts = [
      { amount: 6, type: "fire" },
      { amount: 5, type: "edged" },
    ];
    expect(after([ward("dome", 4), burst(0, { to: ["a"], parts })], a)).toMatchObject({ a: 12, dome: 0 });
  });

  it("pays before a newer one", () => {
    expect(after([ward("old", 5), ward("new", 5), burst(3)])).toMatchObject({ old: 0, new: 4 });
  });

  it("refills on its caster's turn if it is regenerative, even from nothing", () => {
    const steps = [ward("old", 5, { regenerative: true }), ward("new", 5), burst(9)];
    expect(after([...steps, { do: "startTurn", who: "a" }])).toMatchObject({ old: 0 });
    expect(after([...steps, { do: "startTurn", who: "mage" }])).toMatchObject({ old: 5, new: 0 });
  });

  it("is restored by undo", () => {
    expect(after([ward("dome", 12), burst(15), { do: "undo", step: 1 }])).toMatchObject({ a: 20, b: 20, dome: 12 });
  });

  it("is refused where the extra is off", () => {
    expect(play({ mage: {}, a: {}, b: {} }, [ward("dome", 5)]).steps[0].refused).toContain("switched off");
  });
});

describe.each([
  ["defined", "hp"],
  ["realms", "body"],
])("in %s", (game, pool) => {
  const choices = { game, extras: ["wards"] };
  const at = (value, more = {}) => ({ pools: { [pool]: { value, max: 20 } }, ...more });
  const played = (a, ...steps) => play({ mage: {}, a, b: {} }, steps, choices);
  const health = (a, ...steps) => played(a, ...steps).creatures.a.pools[pool].value;
  const grant = (amount) => ({ do: "tempHp", who: "mage", to: ["a"], amount });
  const start = { do: "startTurn", who: "a" };
  const troll = (value, more = {}) =>
    at(value, { items: [trait("troll", { kind: "regeneration", value: "2" })], ...more });

  it("new temporary HP replace fewer, and undo brings the old back", () => {
    const left = (...steps) => played({ tempHp: 5 }, ...steps).creatures.a.tempHp;
    expect([left(grant(3)), left(grant(8)), left(grant(8), { do: "undo", step: 0 })]).toEqual([5, 8, 5]);
  });

  it.each(["undead", "object"])("an %s can be warded, and has no temporary HP", (tag) => {
    const a = at(20, { tags: [tag] });
    expect(played(a, grant(5)).steps[0].refused).toContain("not a living creature");
    expect(played(a, { ...grant(5), to: ["a", "b"] }).creatures).toMatchObject({ a: { tempHp: 0 }, b: { tempHp: 5 } });
    expect(health(a, ward("dome", 5), burst(7))).toBe(18);
    expect(health({ ...a, tempHp: 5 }, burst(7))).toBe(13);
  });

  it("a ward ends when its maker says, or its time is up", () => {
    const end = { do: "endWard", who: "mage", id: "dome" };
    expect(health(at(20), ward("dome", 5), end, burst(3))).toBe(17);
    expect(health(at(20), ward("dome", 5), end, { do: "undo", step: 1 }, burst(3))).toBe(20);
    expect(played({}, end).steps[0].refused).toContain("no such ward");
    const brief = ward("dome", 5, { regenerative: true, duration: { amount: 2, unit: "hours" } });
    expect([1, 2].map((hours) => health(at(20), brief, { do: "wait", hours }, burst(3)))).toEqual([20, 17]);
  });

  it("a rolled ward refills to what was rolled", () => {
    const steps = [ward("dome", "2d6", { regenerative: true, dice: [3, 4] }), burst(9), { ...start, who: "mage" }];
    expect(played({}, ...steps).wards.dome).toBe(7);
  });

  it("a ward shows for its maker and those that it covers, until it collapses", () => {
    const table = new GameTable(worldOf({ mage: {}, a: {}, b: {} }, choices));
    const shown = () =>
      ["mage", "a", "b"].map((id) =>
        inspect(table.world.creature(id))
          .panels.flatMap(({ title = "", lines }) => (say(title) === "Wards" ? lines : []))
          .map(({ value = "" }) => say(value))
          .join(),
      );
    table.post({ do: "ward", who: "mage", to: ["a"], amount: 5 });
    table.post(burst(3));
    expect(shown()).toEqual(["2 / 5", "2 / 5", ""]);
    table.post(burst(3));
    expect(shown()).toEqual(["", "", ""]);
  });

  it("regeneration heals on its own turn, up to the maximum, and never the dead", () => {
    expect([10, 19].map((value) => health(troll(value), start))).toEqual([12, 20]);
    expect(health(troll(10), { ...start, who: "b" }, { ...start, do: "endTurn" })).toBe(10);
    expect(health(troll(10, { conditions: ["dead"] }), start)).toBe(10);
  });

  it("regeneration spares the dying their death save", () => {
    expect(roll(worldOf({ a: troll(0) }, choices), start).rows[0].offers).toEqual([]);
    expect(played(troll(0), start).creatures.a.conditions).not.toContain("dying");
  });

  it("losing temporary HP is damage, and a ward's loss is not", () => {
    const stable = (a, ...steps) =>
      played(at(0, { conditions: ["stable"], ...a }), ...steps).creatures.a.conditions.includes("stable");
    expect(stable({}, ward("dome", 9), burst(3))).toBe(true);
    expect(stable({ tempHp: 9 }, burst(3))).toBe(false);
  });
});

it("regeneration makes stable one that it leaves below 0 Body", () => {
  const a = { pools: { body: { value: -2 } }, items: [trait("troll", { kind: "regeneration", value: "1" })] };
  const { creatures } = play({ a }, [{ do: "startTurn", who: "a" }], { extras: ["wards"] });
  expect(creatures.a.pools.body.value).toBe(-1);
  expect(creatures.a.conditions).toContain("stable");
});
