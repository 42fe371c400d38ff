import { inspect } from "@fourfold/rules";
import { expect, test } from "vitest";
import { oppositeOf } from "../../../../module/rules/games/defined/elements";
import { errorOf, play, say, weapon, worldOf } from "../../harness";

const game = "defined";
const sturdy = { pools: { hp: { value: 100, max: 100 } } };
function hurt(b: object, types: string[], tags: string[] = [], rulings = {}) {
  const parts = types.map((type) => ({ amount: 20, type }));
  return play({ b: { ...sturdy, ...b } }, [{ do: "damage", to: ["b"], parts, tags }], { game, rulings }).creatures.b!;
}
const lost = (...given: Parameters<typeof hurt>) => 100 - hurt(...given).pools.hp!.value;

test.each([
  ["air", "lightning", "cold"],
  ["death", "necrotic", "positive"],
  ["earth", "desiccation", "sonic"],
  ["fire", "fire", "corrosive"],
  ["force", "force", "entropic"],
  ["ice", "cold", "fire"],
  ["life", "positive", "necrotic"],
  ["void", "entropic", "force"],
  ["water", "corrosive", "desiccation"],
])("the Book's element table: %s (%s) takes half again from %s", (element, own, opposite) => {
  expect(oppositeOf(own)).toBe(opposite);
  expect(lost({ descriptors: [`element-${element}`] }, [opposite])).toBe(30);
  expect(lost({ tags: [element] }, [opposite])).toBe(30);
  expect(lost({ tags: [element] }, [own])).toBe(20);
});

test("sonic hurts the brittle more, by a Ruling", () => {
  expect(lost({ tags: ["crystalline"] }, ["sonic"])).toBe(30);
  expect(lost({ descriptors: ["brittle"] }, ["sonic"], [], { brittle: 2 })).toBe(40);
});

test("only desiccation that is felt dehydrates", () => {
  const immune = { id: "t", type: "trait", rules: [{ kind: "grade", grade: "immunity", types: ["desiccation"] }] };
  expect(hurt({}, ["desiccation"]).conditions).toEqual(["dehydrated"]);
  expect(hurt({ items: [immune] }, ["desiccation"]).conditions).toEqual([]);
});

test("the Book's 15/silver and 5/-: the best that applies counts, once for each attack", () => {
  const b = { reductions: ["15/silver", "5/-"] };
  expect([lost(b, ["edged"]), lost(b, ["edged"], ["silver"]), lost(b, ["edged", "blunt"])]).toEqual([5, 15, 25]);
  expect(["bleed", "crush", "fire"].map((type) => lost(b, [type]))).toEqual([20, 20, 20]);
});

test("a weapon's material passes a reduction", () => {
  const a = { items: [weapon("w", { dice: "8", metal: "Cold Iron" })] };
  const steps = [{ do: "attack", who: "a", to: ["b"], with: "w", dice: [15] }];
  const { creatures } = play({ a, b: { ...sturdy, reductions: ["10/cold iron"] } }, steps, { game });
  expect(creatures.b!.pools.hp!.value).toBe(92);
});

test("a reduction that is written wrongly says how", () => {
  expect(errorOf(() => worldOf({ b: { reductions: ["silver"] } }, { game }))).toContain("like 15/silver");
  const world = worldOf({ b: {} }, { game });
  const { source } = world.creature("b");
  const stored = world.with([{ ...source, fields: { ...source.fields, reductions: ["silver"] } }]).creature("b");
  const values = inspect(stored).panels.flatMap(({ lines }) => lines.map(({ value = "" }) => say(value)));
  expect(values.join()).toContain("like 15/silver");
});

test("gear is bought from the purse", () => {
  const steps = [{ do: "buy", who: "a", with: "dagger", count: 2 }];
  expect(play({ a: { purse: 500, items: [{ use: "dagger" }] } }, steps, { game }).creatures.a!.purse).toBe(100);
});

test.each([
  ["Silver", 4],
  ["silver-plating", 4],
  ["Silvered steel", 4],
  ["quicksilver", 0],
])("against 15/silver, a weapon of %s deals %i of 4", (metal, dealt) => {
  const creatures = {
    a: { items: [weapon("w", { dice: "1d6", metal })] },
    b: { ...sturdy, reductions: ["15/silver"] },
  };
  const attack = { do: "attack", who: "a", to: ["b"], with: "w", dice: [15, 4] };
  expect(play(creatures, [attack], { game }).creatures.b!.pools.hp!.value).toBe(100 - dealt);
});
