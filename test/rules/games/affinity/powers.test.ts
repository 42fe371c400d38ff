import { view } from "@fourfold/rules";
import { describe, expect, it } from "vitest";
import { roll, worldOf } from "../../harness";
import { GAME, left, pools, run } from "./play";

const POWERS = ["flame-lash", "backdraft", "mend", "granite-skin", "rime-grip", "stone", "frost", "life"];
const a = {
  level: 3,
  stats: { intellect: 3 },
  items: [{ use: "flame", rank: 2 }, ...POWERS.map((use) => ({ use }))],
};
const cast = (power, more = {}) => ({ do: "cast", with: power, to: ["b"], ...more });

describe("a power", () => {
  it("takes its DC from its Affinity, whose new rank can be undone", () => {
    const lash = cast("flame-lash", { spend: 2, dice: [3, 4] });
    const { steps } = run({ a }, [lash, { do: "rankUp", with: "flame" }, lash, { do: "undo", step: 1 }, lash]);
    expect([steps[0], steps[2], steps[4]]).toMatchObject([{ dc: 17, amount: 7 }, { dc: 18 }, { dc: 17 }]);
  });

  it("offers a save, and shows its odds only to those who know the target", () => {
    const world = worldOf({ a, b: { npc: true, stats: { agility: 2 } } }, GAME);
    const outcome = roll(world, { ...cast("flame-lash", { spend: 2 }), who: "a" }, [3, 4]);
    expect(outcome.rows[0].offers[0].command).toMatchObject({ do: "save", stat: "agility", target: 17, half: true });
    expect(view(outcome, () => true).rows[0].odds).toBeCloseTo(0.7);
    expect(view(outcome, (id) => id === "a").rows[0].odds).toBeUndefined();
  });

  it("is refused with too few points, or without its Affinity", () => {
    const { steps } = run({ a, c: { items: [{ use: "flame-lash" }] } }, [
      cast("granite-skin", { spend: 1 }),
      cast("flame-lash", { who: "c" }),
    ]);
    expect(steps.map(({ refused }) => refused)).toEqual([
      expect.stringContaining("2 MP"),
      expect.stringContaining("Flame"),
    ]);
  });

  it.each([
    ["mp", 15],
    ["sp", 20],
  ])("paid with %s leaves an incorporeal foe at %i HP", (pool, hp) => {
    const caster = { items: [{ id: "s", type: "spell", pool, dice: "1d10" }] };
    const { creatures } = run({ a: caster, b: { items: [{ use: "incorporeal" }] } }, [cast("s", { dice: [10] })]);
    expect(creatures.b.pools.hp.value).toBe(hp);
  });

  it("is a reaction once a round, and never a sustained one", () => {
    const { steps } = run({ a }, [cast("granite-skin", { reaction: true }), cast("backdraft"), cast("backdraft")]);
    expect(steps.map(({ refused }) => Boolean(refused))).toEqual([true, false, true]);
  });

  it("lends its rules for its rounds", () => {
    const veil = { id: "s", type: "spell", rounds: "2", rules: [{ kind: "defense", value: 3 }] };
    const [own, other] = ["a", "b"].map((who) => ({ do: "inspect", who }));
    const { steps } = run({ a: { items: [veil] } }, [cast("s"), own, other, { do: "wait", hours: 1 }, other]);
    expect([steps[1].defense, steps[2].defense, steps[4].defense]).toEqual([10, 13, 10]);
  });
});

describe("healing", () => {
  const creatures = { a: { ...a, ...pools({ hp: [5, 20] }) }, b: pools({ hp: [1, 11] }), c: {} };
  const mend = cast("mend", { spend: 2, dice: [4, 4] });

  it("stops at the healer's HP, or by the other reading at the target's maximum", () => {
    expect(run(creatures, [mend]).creatures.b.pools.hp.value).toBe(6);
    const freer = run(creatures, [mend], { healingLimit: "target-maximum" });
    expect([freer.steps[0].amount, freer.creatures.b.pools.hp.value]).toEqual([12, 11]);
  });

  it("needs 1 MP and one target", () => {
    const { steps } = run(creatures, [cast("mend", { spend: 0 }), cast("mend", { to: ["b", "c"] })]);
    expect(steps.every(({ refused }) => refused)).toBe(true);
  });
});

describe("a sustained power", () => {
  const [skin, turn] = [cast("granite-skin"), { do: "startTurn" }];
  const held = (steps, caster = a, rulings = {}) => {
    const { creatures } = run({ a: caster }, [skin, ...steps], rulings);
    return [creatures.a.pools.mp.value, creatures.b.conditions];
  };

  it("costs a point each turn, until it is let go", () => {
    expect(held([turn, turn])).toEqual([16, ["power-granite-skin"]]);
    expect(held([turn], a, { upkeep: 3 })[0]).toBe(15);
    expect(held([{ do: "release", with: "granite-skin" }, turn])).toEqual([18, []]);
  });

  it("ends when its user cannot pay or cannot act, and undo brings it back", () => {
    const poor = { ...a, ...pools({ mp: [2] }) };
    expect(held([turn], poor)).toEqual([0, []]);
    expect(held([turn, { do: "undo", step: 1 }], poor)).toEqual([0, ["power-granite-skin"]]);
    expect(held([{ do: "condition", to: ["a"], id: "stunned" }, turn])).toEqual([18, []]);
  });

  it("takes with it the condition of a failed save", () => {
    const save = { do: "save", who: "b", stat: "might", target: 15, source: "a", condition: "chilled", dice: [2] };
    const gripped = [cast("rime-grip"), save];
    expect(run({ a }, gripped).creatures.b.conditions).toEqual(["chilled"]);
    expect(run({ a }, [...gripped, { do: "release", with: "rime-grip" }]).creatures.b.conditions).toEqual([]);
  });

  it("cannot be begun twice, or kept through a rest", () => {
    const { steps } = run({ a }, [skin, skin, { do: "rest", kind: "short" }]);
    expect(steps.map(({ refused }) => Boolean(refused))).toEqual([false, true, true]);
  });
});

it("a level raises the pools and a stat, and can be undone", () => {
  const hero = pools({ hp: [10, 12], sp: [4], mp: [1, 6] });
  const up = { do: "levelUp", mp: 4, stat: "might" };
  const risen = run({ a: hero }, [up]).creatures.a;
  expect(left(risen)).toEqual([15, 6, 5]);
  expect(risen).toMatchObject({ pools: { hp: { max: 17 }, sp: { max: 6 }, mp: { max: 10 } }, stats: { might: 1 } });
  expect(run({ a: hero }, [up, { do: "undo", step: 0 }]).creatures.a).toEqual(run({ a: hero }, []).creatures.a);
});

it("letting go of a power leaves the condition that another gave", () => {
  const give = { do: "condition", who: "c", to: ["b"], id: "blind" };
  const veil = { id: "s", type: "spell", sustained: true, condition: "blind" };
  const after = (...steps) =>
    run({ a: { items: [veil, { ...veil, id: "t" }] }, c: {} }, [cast("s"), ...steps, { do: "release", with: "s" }])
      .creatures.b.conditions;
  expect(after()).not.toContain("blind");
  expect(after(give)).toContain("blind");
  expect(after(cast("t"))).toContain("blind");
});
