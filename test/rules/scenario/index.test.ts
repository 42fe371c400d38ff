import { playScenario } from "@fourfold/rules/scenario";
import { describe, expect, it } from "vitest";
import { library, play, trait } from "../harness";

const check = { do: "check", who: "hero", stat: "logic" };
const withHero = (hero) => ({ creatures: { hero } });
const withStep = (step) => ({ creatures: { hero: {} }, steps: [check, step] });

describe("a scenario", () => {
  it.each([
    ["game", { game: "chess" }],
    ["gaem", { gaem: "realms" }],
    ["extras.0", { extras: ["hats"] }],
    ["rulings.whim", { rulings: { whim: 1 } }],
    ["rulings.dimAttack", { rulings: { dimAttack: "a lot" } }],
    ["rulings.poolMax", { rulings: { poolMax: "@total" } }],
    ["creatures.hero.stats.luck", withHero({ stats: { luck: 3 } })],
    ["creatures.hero.stats.will", withHero({ stats: { will: 26 } })],
    ["creatures.hero.pools.body.value", withHero({ pools: { body: { value: 9, max: 5 } } })],
    ["creatures.hero.conditions.0", withHero({ conditions: ["sad"] })],
    ["creatures.hero.items.0.use", withHero({ items: [{ use: "wings" }] })],
    ["creatures.hero.items.0.grade", withHero({ items: [{ use: "fire-damage", grade: "hot" }] })],
    ["creatures.hero.items.0: rules.0.value", withHero({ items: [trait("odd", { kind: "defense", value: "1 +" })] })],
    ["steps.1.do", withStep({ do: "dance" })],
    ["steps.1.who", withStep({ ...check, who: "nobody" })],
    ["steps.1.advantge", withStep({ ...check, advantge: true })],
    ["steps.1.dice", withStep({ ...check, dice: [] })],
    ["steps.1.dice", withStep({ ...check, dice: [3, 4] })],
    ["steps.1.dice.0", withStep({ ...check, dice: [21] })],
    ["steps.1.to.0", withStep({ do: "heal", to: ["nobody"], amount: 1 })],
    ["steps.1.parts.0.amount", withStep({ do: "damage", to: ["hero"], parts: [{ amount: "1001d6" }] })],
    ["steps.1.with", withStep({ do: "attack", who: "hero", with: "sword" })],
    ["steps.1.step", withStep({ do: "undo", step: 1 })],
  ])("names the path of an error: %s", (path, scenario) => {
    expect(playScenario(scenario, library).result.error.slice(0, path.length + 2)).toBe(`${path}: `);
  });

  it.each(["realms", "defined", "vorrengarde", "affinity"])("takes the same weapon and spell in %s", (game) => {
    const sword = { id: "sword", type: "weapon", dice: "1d6", weight: 1, pain: 1, twoHanded: true, finesse: true };
    const resultWith = (...items) => playScenario({ game, ...withHero({ items }) }, library).result;
    expect(resultWith(sword, { id: "bolt", type: "spell", level: 1 })).not.toHaveProperty("error");
    expect(resultWith({ ...sword, weight: "heavy" }).error).toContain("items.0.weight");
  });

  it.each(["realms", "defined", "vorrengarde", "affinity"])("takes the fields of a rolled step in %s", (game) => {
    const rolled = { who: "hero", modifier: 1, tags: ["sound"], light: "normal", dice: [10] };
    const steps = [
      { ...rolled, do: "save", stat: "awareness", target: 10 },
      { ...rolled, do: "fortune", stat: "animal" },
    ];
    const played = play({ hero: { fortune: { animal: 9 } } }, steps, { game, extras: ["fortune"] });
    expect(played.steps).toMatchObject([{ success: true }, { success: true, target: 10 }]);
  });

  it("rolls the same dice from the same seed", () => {
    const totals = (seed) => play({ hero: {} }, [check, check, check, check], { seed }).steps.map(({ total }) => total);
    expect(totals(7)).toEqual(totals(7));
    expect(totals(7)).not.toEqual(totals(8));
  });

  it("logs each step with its reasons, and keeps a name as it was typed", () => {
    const { log } = playScenario(
      { ...withHero({ name: "{who} <b>", stats: { logic: 14 } }), steps: [{ ...check, dice: [9] }] },
      library,
    );
    expect(log).toEqual(["0. Logic check", "  {who} <b>: d20=9", "    Modifier: 2", "      +2 Logic [Site]"]);
  });
});
