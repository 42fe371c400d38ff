import { countOf, moneyOf } from "@fourfold/rules";
import { expect, test } from "vitest";
import { capacityOf, loadOf } from "../../../../module/rules/games/realms/gear/load";
import { GameTable } from "../../game-table";
import { errorOf, figureOf, lines, play, roll, withBody, worldOf } from "../../harness";
import { GEAR_PROBES } from "../../traits/gear-probes";
import { probeAll } from "../../traits/probe";

probeAll(GEAR_PROBES);

const TYPES = { B: "blunt", E: "edged", P: "piercing", C: "cold", F: "fire", L: "lightning", S: "smite" };
const byType = (figure: (letter: string, type: string) => unknown) =>
  Object.entries(TYPES).map(([letter, type]) => figure(letter, type));
const defenses = (a: object) =>
  byType((_, type) => play({ a }, [{ do: "inspect", who: "a", against: { type } }]).steps[0]!.defense);
function goodsOf(item: object) {
  const { world, source } = worldOf({ a: { items: [item] } }).creature("a");
  return world.game.itemTypes[source.items[0]!.type]!.goods!(source.items[0]!, world);
}

const [AGILITY, HALF, FAITH] = [3, 1, 2];

test.each<[string, number, Record<string, number>, string, number, number | undefined]>([
  ["leather-vest", 9, { P: -1 }, "", AGILITY, 35],
  ["leather", 9, { P: -1 }, "", AGILITY, 65],
  ["padded", 9, { F: -1, L: 1 }, "", AGILITY, 40],
  ["gryf-padding", 10, {}, "", AGILITY, 125],
  ["studded-leather", 10, { B: 1 }, "", AGILITY, 150],
  ["bishop-robe", 11, { B: 1, F: 1 }, "S", FAITH, undefined],
  ["brigandine-armor", 11, { E: 1 }, "", AGILITY, 200],
  ["heavy-padded", 11, { L: 1 }, "B", AGILITY, 150],
  ["chain-shirt", 12, { E: 1 }, "", HALF, 225],
  ["jack-of-plates", 13, {}, "", HALF, 25],
  ["lamellar", 13, { P: 1 }, "", HALF, 380],
  ["breastplate", 14, { E: 1 }, "P", HALF, 400],
  ["ring-mail", 14, { B: 1, E: 1 }, "", 0, 300],
  ["brigandine-chain", 15, {}, "E", 0, 475],
  ["chain-mail", 15, { E: 1 }, "E", 0, 450],
  ["splint-mail", 16, { B: 1, P: 1 }, "BP", 0, 525],
  ["plate-mail", 17, { F: 2 }, "BEP", 0, 600],
])("the armor table: %s", (use, base, changes, reduced, modifier, price) => {
  const full = { value: 20, max: 20 };
  const a = { stats: { agility: 16, faith: 14 }, pools: { body: full, spirit: full }, items: [{ use }] };
  expect(defenses(a)).toEqual(byType((letter) => base + modifier + (changes[letter] ?? 0)));
  const lost = byType((_, type) => {
    const { pools } = play({ a }, [{ do: "damage", to: ["a"], parts: [{ amount: 5, type }] }]).creatures.a!;
    return 40 - pools.body!.value - pools.spirit!.value;
  });
  expect(lost).toEqual(byType((letter) => (reduced.includes(letter) ? 4 : 5)));
  expect(goodsOf({ use }).price).toBe(price);
});

test.each([
  ["heavy-hide", "gryf-padding", 10, "BEPCFLS", 1, 125 * 5, 12],
  ["goluka", "gryf-padding", 10, "BC", 1, 125 * 8, 8.4],
  ["iron-skin", "gryf-padding", 10, "BEPCFLS", 2, 125 * 20, 12],
  ["feywood", "jack-of-plates", 13, "E", 1, 25 * 18, 12.5],
])("the material table: %s", (material, use, base, against, bonus, price, pounds) => {
  expect(defenses({ items: [{ use, material }] })).toEqual(
    byType((letter) => base + (against.includes(letter) ? bonus : 0)),
  );
  expect(goodsOf({ use, material })).toMatchObject({ price, pounds });
});

test.each([
  ["iron", 0, []],
  ["silver-plating", 0, ["silver"]],
  ["cold-iron", 0, []],
  ["steel", 1, []],
  ["electrum-alloy", 1, ["silver"]],
  ["orichalcum-alloy", 1, ["magic"]],
  ["meteore", 2, ["magic"]],
  ["scarletite-alloy", 2, ["magic"]],
  ["mythril-orichalcum-alloy", 2, ["magic"]],
  ["mythril-scarletite-alloy", 3, ["magic"]],
  ["algidum", 4, ["magic"]],
  ["adamantine-alloy", 4, ["magic"]],
])("the metal table: %s", (metal, bonus, tags) => {
  const items = [{ use: "mace", metal }, { use: "dagger", metal }, { use: "club" }];
  const world = worldOf({ a: { items }, b: {}, fey: { tags: ["fey"] } });
  const strike = (arm: string, to = "b") =>
    roll(world, { do: "attack", who: "a", to: [to], with: arm, pool: 1 }, [19]).rows[0]!;
  expect(figureOf(strike("mace"), "eachDie").total).toBe(bonus);
  expect(figureOf(strike("mace", "fey"), "eachDie").total).toBe(metal === "cold-iron" ? 1 : bonus);
  expect(figureOf(strike("club"), "eachDie").total).toBe(0);
  const carried = strike("mace").changes.flatMap((change) => (change.kind === "damage" ? change.tags : []));
  expect(carried.filter((tag) => tag === "silver" || tag === "magic")).toEqual(tags);
  expect(defenses({ items: [{ use: "jack-of-plates", metal }] })[0]).toBe(13 + bonus);
});

test.each([
  [{ use: "plate-mail", material: "goluka" }, "Goluka is only for armor made of Leather"],
  [{ use: "leather", metal: "steel" }, "Steel is only for weapons"],
  [{ use: "mace", metal: "tin" }, "no material or metal called tin"],
  [{ use: "plate-mail", metal: "steel", material: "feywood" }, "only one"],
])("a wrong make is named: %j", (item, why) => {
  expect(errorOf(() => worldOf({ a: { items: [item] } }))).toContain(why);
});

test("one shield counts, and hinders a heavier weapon without Shield-Use", () => {
  const items = ["round-shield", "regular-shield", "mace", "dagger"].map((use) => ({ use }));
  expect(defenses({ items })[0]).toBe(9);
  const world = worldOf({ a: { items }, b: { items: [...items, { use: "shield-use" }] } });
  const dice = (who: string, arm: string) =>
    figureOf(roll(world, { do: "attack", who, with: arm, pool: 2 }, { seed: 1 }).rows[0]!, "dice").total;
  expect([dice("a", "mace"), dice("a", "dagger"), dice("b", "mace")]).toEqual([1, 2, 2]);
});

test("a helmet helps against stun and dulls Awareness", () => {
  const { steps } = play({ a: { items: [{ use: "bascinet" }] } }, [
    { do: "save", who: "a", stat: "resilience", target: 10, tags: ["stunned"], dice: [10] },
    { do: "check", who: "a", stat: "awareness", dice: [10] },
  ]);
  expect(steps.map(({ total }) => total)).toEqual([16, 8]);
});

test("a shot uses an arrow and deals its Pain, and undo returns it", () => {
  const a = { items: [{ use: "longbow" }, { use: "barbed-arrow", quantity: 1 }] };
  const shot = { do: "attack", who: "a", to: ["b"], with: "longbow", pool: 1, dice: [15] };
  const { steps, creatures } = play({ a, b: withBody(20) }, [
    shot,
    { ...shot, dice: [] },
    { do: "undo", step: 0 },
    shot,
  ]);
  expect(steps.map(({ refused }) => refused)).toEqual([undefined, "Barbed Arrow: none is left.", undefined, undefined]);
  expect(creatures.b!.pain).toBe(2);
});

test("buying moves money and stock together, and is not undone once the goods are used", () => {
  const table = new GameTable(worldOf({ a: { items: [{ use: "longbow" }, { use: "arrow", quantity: 0 }] } }));
  const held = () => [
    moneyOf(table.world.creature("a")),
    countOf(table.world.creature("a").source, table.world.creature("a").item("arrow")!),
  ];
  const buy = { do: "buy", who: "a", with: "arrow", count: 3 };
  expect(errorOf(() => table.post(buy))).toContain("costs 1.5 silver bits");
  const gained = table.post({ do: "coins", who: "a", coins: 2, coin: "goldPiece" });
  const bought = table.post(buy);
  expect(held()).toEqual([38.5, 3]);
  expect(errorOf(() => table.undo(gained))).toMatch(/without it: .*3 × Arrow/);
  const shot = table.post({ do: "attack", who: "a", with: "longbow", pool: 1 }, [2]);
  expect(errorOf(() => table.undo(bought))).toContain("without it: Longbow");
  table.undo(shot);
  table.undo(bought);
  expect(held()).toEqual([40, 0]);
});

test("the load counts every piece, and halves speed only above the limit", () => {
  const carrying = (quantity: number) => worldOf({ a: { items: [{ use: "rope", quantity }] } }).creature("a");
  expect(lines(loadOf(carrying(10)).reasons)).toEqual([["Rope", 100]]);
  expect(capacityOf(carrying(10)).total).toBe(100);
  expect([10, 11].map((quantity) => carrying(quantity).is("encumbered"))).toEqual([false, true]);
});
