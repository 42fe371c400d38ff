import { syntheticItem, inspect } from "@fourfold/rules";
import { describe, expect, it } from "vitest";
import { roll, say, trait, worldOf } from "../../harness";

/** Goes around a scenario's own checks, as an item stored in a world does. */
function sheetWith(stored) {
  const sound = worldOf({ hero: { items: [trait("hide", { kind: "defense", value: "2" })] } });
  const { source } = sound.creature("hero");
  const world = sound.with([
    { ...source, items: [{ ...syntheticItem("odd", "Odd", "homebrew", []), ...stored }, ...source.items] },
  ]);
  const profile = inspect(world.creature("hero"));
  return { world, profile, problems: profile.items[0].problems.map((problem) => say(problem)) };
}

describe("a bad trait rule", () => {
  it.each([
    [{ kind: "teleport" }, "rules.0.kind: "],
    ["defense", "rules.0: "],
    [{ kind: "defense" }, "rules.0.value: a value is needed"],
    [{ kind: "defense", value: "1 +" }, "rules.0.value: the formula ends too soon"],
    [{ kind: "defense", value: "1d4" }, "rules.0.value: this formula cannot roll dice"],
    [{ kind: "defense", value: "@mods.luck" }, "rules.0.value: the formula reads @mods.luck"],
    [{ kind: "defense", value: "1", when: [] }, "rules.0.when: unknown key"],
    [{ kind: "defense", value: "1", if: ["param:gone"] }, "rules.0: param:gone names no"],
    [{ kind: "grade", grade: "@grade" }, "rules.0.grade: @grade names no"],
    [{ kind: "grade", grade: "immunity", types: ["fier"] }, 'rules.0.types.0: "fier" is not one of'],
    [{ kind: "stat", stat: "luck", value: "1" }, 'rules.0.stat: "luck" is not one of'],
    [{ kind: "grant", condition: "sad" }, 'rules.0.condition: "sad" is not one of'],
  ])("names its field and spoils nothing else: %j", (rule, message) => {
    const { problems, profile } = sheetWith({ rules: [rule, { kind: "defense", value: "1" }] });
    expect(problems).toEqual([expect.stringContaining(message)]);
    expect(profile.defense.total).toBe(8 + 1 + 2);
  });

  it.each([
    { kind: "defense" },
    { kind: "modifier" },
    { kind: "attackDice" },
    { kind: "stat", stat: "agility" },
    { kind: "poolMax", pool: "body" },
  ])("that fails only on this creature is left out too: %j", (rule) => {
    const { problems, profile, world } = sheetWith({ rules: [{ ...rule, value: "6 / @mods.strength" }] });
    expect(problems).toEqual(["rules.0.value: the formula divides by zero"]);
    expect(profile.defense.total).toBe(10);
    expect(roll(world, { do: "attack", who: "hero", method: "unarmed", pool: 1 }, [8]).result.hits).toBe(1);
  });
});

describe("a parameter", () => {
  const rules = [{ kind: "defense", value: "@bonus" }];
  const bonus = { id: "bonus", label: "Bonus", type: "number" };

  it("feeds the rules, from its Ruling while it is blank", () => {
    expect(sheetWith({ rules, parameters: [{ ...bonus, value: 3 }] }).profile.defense.total).toBe(13);
    const { defense } = sheetWith({ rules, parameters: [{ ...bonus, ruling: "enhancedSense" }] }).profile;
    expect(defense.reasons[1]).toMatchObject({ value: 2, origin: "ruling", ruling: "enhancedSense" });
  });

  it.each([
    [{ value: "lots" }, 'bonus: "lots" is not a number'],
    [{}, "bonus: a value is needed"],
    [{ type: "colour" }, "parameters.0.type: "],
    [{ type: "choices", options: ["a"], value: [] }, "bonus: pick at least one"],
    [{ ruling: "whim" }, 'bonus.ruling: "whim"'],
  ])("is named when it is bad: %j", (given, message) => {
    const { problems, profile } = sheetWith({ rules, parameters: [{ ...bonus, ...given }] });
    expect(problems[0]).toContain(message);
    expect(profile.defense.total).toBe(10);
  });

  it("switches rules on and off", () => {
    const switched = (value) =>
      sheetWith({
        parameters: [{ id: "scaly", label: "Scaly", type: "boolean", value }],
        rules: [
          { kind: "defense", value: "4", if: ["param:scaly"] },
          { kind: "defense", value: "1", unless: ["param:scaly"] },
        ],
      }).profile.defense.total;
    expect([switched(true), switched(false)]).toEqual([14, 11]);
  });
});
