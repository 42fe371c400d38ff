import { describe, expect, it } from "vitest";
import { library, roll, worldOf } from "../../harness";
import { hurt, play } from "./helpers";

const knowing = (...slugs) => ({ stats: { intelligence: 14, wisdom: 8 }, items: slugs.map((use) => ({ use })) });
const cast = (spell, dice, to = ["b"]) => ({ do: "cast", with: spell, to, dice });

describe("a spell", () => {
  it("works only if its control test passes", () => {
    const { steps, creatures } = play({ a: knowing("ember-dart"), b: {} }, [
      cast("ember-dart", [15]),
      cast("ember-dart", [14, 5]),
    ]);
    expect(steps).toMatchObject([
      { success: false, amount: 0, odds: 0.7 },
      { success: true, amount: 5 },
    ]);
    expect(creatures.b.pools.hp.value).toBe(15);
  });

  it("works if the GM rules that the test passed", () => {
    const ruled = { ...cast("ember-dart", [20, 5]), overrides: { control: { success: true } } };
    expect(play({ a: knowing("ember-dart"), b: {} }, [ruled]).steps[0]).toMatchObject({ success: true, amount: 5 });
  });

  it("spends its use even when it fizzles, until a long rest", () => {
    const fizzle = cast("mending-prayer", [9]);
    const { steps, creatures } = play({ a: knowing("mending-prayer"), b: {} }, [
      fizzle,
      fizzle,
      fizzle,
      cast("mending-prayer", []),
      { do: "rest", kind: "long" },
      hurt("a", 9),
      cast("mending-prayer", [8, 2, 3], ["a"]),
    ]);
    expect(steps[3]).toHaveProperty("refused");
    expect(creatures.a.pools.hp.value).toBe(16);
  });

  it("offers a save that its modifier moves", () => {
    const items = [{ id: "s", type: "spell", dice: "2d6", save: "dexterity", saveModifier: -3, half: true }];
    const world = worldOf({ a: { items }, b: {} }, { game: "vorrengarde" });
    const { command } = roll(world, { do: "cast", who: "a", with: "s", to: ["b"] }, [4, 4]).rows[0].offers[0];
    const { steps, creatures } = play({ a: {}, b: {} }, [{ ...command, dice: [7] }]);
    expect([steps[0].target, creatures.b.pools.hp.value]).toEqual([7, 16]);
  });

  it.each(
    library.catalogue.filter(({ game, type }) => game === "vorrengarde" && type === "spell").map(({ slug }) => slug),
  )("%s can be cast", (slug) =>
    expect(
      play({ a: { ...knowing(slug), stats: { intelligence: 20, wisdom: 20 } }, b: {} }, [cast(slug, undefined)])
        .steps[0].success,
    ).toBe(true),
  );
});

describe("concentration", () => {
  const after = (...steps) => {
    const { a, b } = play({ a: knowing("warding-word"), b: {} }, [cast("warding-word", [3]), ...steps]).creatures;
    return [a.conditions.includes("concentrating"), b.conditions.includes("warded")];
  };
  it("holds through a Constitution check", () =>
    expect(after(hurt("a", 2), { do: "concentrate", dice: [10] })).toEqual([true, true]));
  it("takes its spell with it", () => expect(after({ do: "concentrate", dice: [11] })).toEqual([false, false]));
  it("comes back whole on undo", () =>
    expect(after({ do: "concentrate", dice: [11] }, { do: "undo", step: 1, who: undefined })).toEqual([true, true]));
  it("ends when the caster falls", () => expect(after(hurt("a", 20))).toEqual([false, false]));
  it("is for one spell at a time", () => expect(after(cast("warding-word", [3], ["a"]))).toEqual([true, false]));

  it("holds what a failed save brought", () => {
    const world = worldOf({ a: knowing("binding-vines"), b: {} }, { game: "vorrengarde" });
    const { command } = roll(world, { do: "cast", who: "a", with: "binding-vines", to: ["b"] }, [3]).rows[1].offers[0];
    const bound = (...steps) => play({ a: knowing("binding-vines"), b: {} }, steps).creatures.b.conditions;
    const [binding, failing, slipping] = [
      cast("binding-vines", [3]),
      { ...command, dice: [19] },
      { do: "concentrate", dice: [19] },
    ];
    expect(bound(binding, failing)).toContain("grappled");
    expect(bound(binding, failing, slipping)).toEqual([]);
    expect(bound(binding, slipping, failing)).toEqual([]);
  });

  it("cannot be tested by one who has none", () =>
    expect(play({ a: {} }, [{ do: "concentrate" }]).steps[0]).toHaveProperty("refused"));
});
