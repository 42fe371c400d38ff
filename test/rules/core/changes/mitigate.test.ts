import { describe, expect, it } from "vitest";
import { GameTable } from "../../game-table";
import { graded, lines, play, trait, weapon, withBody, worldOf } from "../../harness";

const fire = (amount) => ({ amount, type: "fire" });
const edged = (amount) => ({ amount, type: "edged" });
const reduction = (value, more = {}) => trait(`less-${value}`, { kind: "reduction", value, ...more });

function lost(items, parts, more = {}) {
  const { creatures } = play({ troll: { ...withBody(50, 99), items } }, [
    { do: "damage", to: ["troll"], parts, ...more },
  ]);
  return 50 - creatures.troll.pools.body.value;
}

describe("the order of damage", () => {
  const saved = { halved: ["troll"] };
  it.each([
    ["nothing", [], {}, [0, 1, 7, 15]],
    ["a save", [], saved, [0, 0, 3, 7]],
    ["a reduction", [reduction(2)], {}, [0, 0, 5, 13]],
    ["resistance", [graded("fire", "resistance")], {}, [0, 0, 3, 7]],
    ["vulnerability", [graded("fire", "vulnerability")], {}, [0, 2, 14, 30]],
    ["immunity", [graded("fire", "immunity")], {}, [0, 0, 0, 0]],
    ["absorption", [graded("fire", "absorption")], {}, [0, 0, -3, -7]],
    ["a save, then vulnerability", [graded("fire", "vulnerability")], saved, [0, 0, 6, 14]],
    ["a reduction, then vulnerability", [graded("fire", "vulnerability"), reduction(2)], {}, [0, 0, 10, 26]],
    ["a save, a reduction, then resistance", [graded("fire", "resistance"), reduction(2)], saved, [0, 0, 0, 2]],
  ])("takes 0, 1, 7 and 15 through %s", (_, items, more, expected) => {
    expect([0, 1, 7, 15].map((amount) => lost(items, [fire(amount)], more))).toEqual(expected);
  });

  it.each([
    [["resistance", "resistance"], 4],
    [["resistance", "vulnerability"], 9],
    [["vulnerability", "immunity"], 0],
    [["immunity", "absorption"], -4],
    [["protection", "advantage"], 9],
  ])("settles the grades %j", (grades, expected) => {
    expect(
      lost([trait("mixed", ...grades.map((grade) => ({ kind: "grade", grade, types: ["fire"] })))], [fire(9)]),
    ).toBe(expected);
  });

  it("counts a reduction once in a blow, and only the best of those that do not stack", () => {
    expect(lost([reduction(5)], [edged(3), fire(6)])).toBe(4);
    expect(lost([reduction(5, { stacks: false }), reduction(3, { stacks: false }), reduction(1)], [edged(10)])).toBe(4);
  });

  it("lets bleed, crush and untyped damage pass a reduction", () => {
    expect(["bleed", "crush", undefined].map((type) => lost([reduction(5)], [{ amount: 6, type }]))).toEqual([6, 6, 6]);
  });

  it("judges each typed part alone, whatever the blow is tagged", () => {
    expect(lost([graded("fire", "immunity")], [edged(5), fire(4)])).toBe(5);
    expect(lost([graded("fire", "immunity")], [edged(5), fire(4)], { tags: ["fire"] })).toBe(5);
    expect(lost([graded("fire", "absorption")], [edged(5), fire(4)])).toBe(3);
    expect(lost([graded("fire", "resistance"), graded("edged", "resistance")], [edged(3), fire(3)])).toBe(2);
    expect(lost([reduction(9, { types: ["edged"] })], [edged(3), fire(4)])).toBe(4);
  });

  it.each([[[]], [["fire"]]])("doubles only the flames of a sword tagged %j", (tags) => {
    const sword = weapon("sword", {
      damageType: "edged",
      weight: 1,
      tags,
      rules: [{ kind: "damage", value: "1d6", type: "fire" }],
    });
    const { creatures } = play(
      { hero: { items: [sword] }, troll: { ...withBody(20), items: [graded("fire", "vulnerability")] } },
      [{ do: "attack", who: "hero", to: ["troll"], with: "sword", pool: 1, dice: [15, 3] }],
    );
    expect(creatures.troll.pools.body.value).toBe(20 - 2 - 6);
  });

  it("sends psychic to Mind and smite to Spirit, which stop at 0", () => {
    const parts = [
      { amount: 40, type: "psychic" },
      { amount: 3, type: "smite" },
    ];
    const { hero } = play({ hero: {} }, [{ do: "damage", to: ["hero"], parts }]).creatures;
    expect(hero.pools).toMatchObject({ body: { value: 15 }, mind: { value: 0 }, spirit: { value: 12 } });
    expect(hero.conditions).toContain("unconscious");
  });

  it("names the trait among its reasons", () => {
    const table = new GameTable(worldOf({ troll: { items: [{ use: "fire-damage", grade: "vulnerability" }] } }));
    const card = table.post({ do: "damage", to: ["troll"], parts: [fire(3)] });
    const [loss] = table.reportsOf(card)[0].figures;
    expect(lines(loss.reasons)).toEqual([
      ["Fire", 3],
      ["Fire Damage: Vulnerability", 3],
    ]);
  });

  it.each([
    [{ amount: 5 }, 5],
    [{ amount: 0 }, 0],
    [{ scale: "half" }, 7],
    [{ scale: "double" }, 28],
  ])("gives the GM the last word: %j", (troll, expected) =>
    expect(lost([graded("fire", "vulnerability")], [fire(7)], { overrides: { troll } })).toBe(expected),
  );
});

it("a vulnerability that does not multiply still cancels a resistance", () => {
  const poison = (...grades) =>
    lost(
      grades.map((grade) => ({ use: "poison-damage", grade })),
      [{ amount: 7, type: "poison" }],
    );
  expect([poison("vulnerability"), poison("resistance"), poison("resistance", "vulnerability")]).toEqual([7, 3, 7]);
});
