import { describe, expect, it } from "vitest";
import { hurt, play } from "./helpers";

describe("dying", () => {
  const down = { pools: { hp: { value: -3 } }, stats: { constitution: 12 } };

  it("kills an NPC at once", () =>
    expect(play({ a: { npc: true } }, [hurt("a", 20)]).creatures.a.conditions).toContain("dead"));

  it.each([
    [12, "stable"],
    [13, "dead"],
  ])("a death save of %i leaves it %s", (face, condition) => {
    const { conditions } = play({ a: down }, [{ do: "deathSave", dice: [face] }]).creatures.a;
    expect(conditions).toContain(condition);
    expect(conditions).not.toContain("dying");
  });

  it("is ended by an ally's Wisdom check, and starts again with damage", () => {
    const aid = { do: "stabilize", who: "b", to: ["a"], dice: [10] };
    expect(play({ a: down, b: {} }, [aid]).creatures.a.conditions).toEqual(["stable"]);
    expect(play({ a: down, b: {} }, [aid, hurt("a", 1)]).creatures.a.conditions).toEqual(["dying"]);
  });

  it("keeps a creature from resting", () =>
    expect(play({ a: down }, [{ do: "rest", kind: "long" }]).steps[0]).toHaveProperty("refused"));
});

describe("a rest", () => {
  it.each([
    ["short", 5],
    ["long", 20],
  ])("that is %s ends a strain and leaves %i HP", (kind, hp) => {
    const { a } = play({ a: { pools: { hp: { value: 5 } }, conditions: ["strained"] } }, [
      { do: "rest", kind },
    ]).creatures;
    expect([a.pools.hp.value, a.conditions]).toEqual([hp, []]);
  });
});

describe("a new level", () => {
  const up = { do: "levelUp", dice: [4] };
  it.each([
    [{}, { value: 22, max: 22 }, { value: 28, max: 28 }],
    [{ pools: { hp: { value: 10 } } }, { value: 10, max: 22 }, { value: 16, max: 28 }],
    [{ pools: { hp: { value: 10, max: 30 } } }, { value: 10, max: 30 }, { value: 16, max: 36 }],
    [{ npc: true }, { value: 20, max: 20 }, { value: 24, max: 24 }],
  ])("raises the HP of %j, and can be undone", (more, before, after) => {
    const a = { stats: { constitution: 16 }, ...more };
    expect(play({ a }, [up]).creatures.a.pools.hp).toEqual(after);
    expect(play({ a }, [up, { do: "undo", step: 0, who: undefined }]).creatures.a.pools.hp).toEqual(before);
  });
});
