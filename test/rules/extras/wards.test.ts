import { describe, expect, it } from "vitest";
import { graded, play } from "../harness";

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
