import { describe, expect, it } from "vitest";
import { play, withBody, worldOf } from "../../harness";

const heroAfter = (hero, ...steps) =>
  play(
    { hero },
    steps.map((step) => ({ ...step, to: ["hero"] })),
  ).creatures.hero;

describe("scores and pools", () => {
  it("gives each score its modifier", () => {
    const modifier = (will) =>
      worldOf({ hero: { stats: { will } } })
        .creature("hero")
        .modifier("will");
    expect([1, 9, 10, 11, 24, 25].map(modifier)).toEqual([-5, -1, 0, 0, 7, 8]);
  });

  it("makes a pool half of its three scores, unless the Ruling is changed", () => {
    const body = (rulings) => worldOf({ hero: { stats: { strength: 13 } } }, { rulings }).creature("hero").health;
    expect([body({}), body({ poolMax: "@sum - 3" })]).toEqual([16, 30]);
  });
});

describe("dying and healing", () => {
  it("has a character die at −(3 + Resilience), and an NPC at 0", () => {
    const state = (value, npc = false) =>
      heroAfter({ ...withBody(value, 10), npc, stats: { resilience: 14 } }).conditions.find(
        (id) => id === "dying" || id === "dead",
      );
    expect([state(1), state(0), state(-4), state(-5), state(0, true)]).toEqual([
      undefined,
      "dying",
      "dying",
      "dead",
      "dead",
    ]);
  });

  it("stops healing at the maximum, and takes off as much Pain as it heals", () => {
    expect(heroAfter({ ...withBody(7, 10), pain: 5 }, { do: "heal", amount: 9 })).toMatchObject({
      ...withBody(10),
      pain: 2,
    });
  });

  it("heals the dead only if the GM insists", () => {
    const body = (anyway) => heroAfter(withBody(-3, 10), { do: "heal", amount: 5, anyway }).pools.body.value;
    expect([body(false), body(true)]).toEqual([-3, 2]);
  });

  it("ends stable on damage or on health above 0, and sleep on a wound", () => {
    const stable = { ...withBody(0, 10), conditions: ["stable"] };
    const hurt = (amount) => ({ do: "damage", parts: [{ amount }] });
    expect(heroAfter(stable, hurt(1)).conditions).toContain("dying");
    expect(heroAfter(stable, { do: "heal", amount: 1 }).conditions).toEqual([]);
    expect(
      [0, 1].map((amount) => heroAfter({ conditions: ["asleep"] }, hurt(amount)).conditions.includes("asleep")),
    ).toEqual([true, false]);
  });
});
