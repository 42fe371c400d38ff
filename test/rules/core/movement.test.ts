import { GOINGS, groundCost, paceOf, passingCost, sentencesOf, speedsOf } from "@fourfold/rules";
import { expect, test } from "vitest";
import { lines, say, trait, worldOf } from "../harness";
import { GROUND_PROBES, MOVEMENT_PROBES } from "../traits/movement-probes";
import { probeAll } from "../traits/probe";

const being = (given = {}, rulings = {}) => worldOf({ a: given }, { rulings }).being("a");
const having = (...slugs: string[]) => being({ items: slugs.map((use) => ({ use })) });
const speed = (mode: string, value: number) => ({ kind: "speed", mode, value });

probeAll(MOVEMENT_PROBES);

test("a typed speed beats the best rule, which beats the Ruling", () => {
  const items = [trait("Slow", speed("ground", 20)), trait("Quick", speed("ground", 25))];
  expect(speedsOf(being({}, { walkingSpeed: 35 })).ground).toMatchObject({ total: 35, reasons: [{ changed: true }] });
  expect(lines(speedsOf(being({ items })).ground!.reasons)).toEqual([["Quick", 25]]);
  expect(speedsOf(being({ items, speeds: { ground: 10 } })).ground!.total).toBe(10);
});

test("feet are added before factors, and a borrowed walking speed is slowed only once", () => {
  const items = [
    trait("Load", { kind: "speedChange", factor: 0.5 }),
    trait("Boots", { kind: "speedChange", mode: "ground", value: 15 }),
    { use: "amphibious" },
  ];
  const { ground, swim } = speedsOf(being({ items }));
  expect(lines(ground!.reasons).slice(1)).toEqual([
    ["Boots", 15],
    ["Load", -23],
  ]);
  expect([ground!.total, swim!.total]).toEqual([22, 15]);
});

test("no speed is below 0", () => {
  expect(speedsOf(being({ items: [trait("Tar", { kind: "speedChange", value: -99 })] })).ground!.total).toBe(0);
});

test.each(["grappled", "bound", "dying", "dead", "asleep", "stunned", "unconscious"])("%s stops every speed", (id) => {
  const speeds = speedsOf(being({ conditions: [id], speeds: { fly: 60 } }));
  expect(Object.values(speeds).map(({ total }) => total)).toEqual([0, 0]);
});

test("crawling costs triple, by choice or by a condition", () => {
  expect(paceOf(being(), "walk")).toEqual({ speed: 30, cost: 1 });
  expect(paceOf(being(), "crawl")).toEqual({ speed: 30, cost: 3 });
  for (const id of ["prone", "asphyxiating"]) expect(paceOf(being({ conditions: [id] }), "walk")!.cost).toBe(3);
});

test("anyone swims and climbs at a cost, and the rest need a speed", () => {
  expect(paceOf(being(), "swim")).toEqual({ speed: 30, cost: 2 });
  expect(paceOf(being({}, { unaidedCost: 4 }), "climb")!.cost).toBe(4);
  expect(paceOf(having("spider-crawl"), "climb")).toEqual({ speed: 20, cost: 1 });
  for (const move of ["fly", "burrow", "swing"] as const) expect(paceOf(being(), move)).toBeUndefined();
});

const costsOver = (terrain: string, ...slugs: string[]) =>
  Object.keys(GOINGS).map((going) => groundCost(having(...slugs), "walk", going, terrain));

test("difficult ground costs double, a crawl triple, and the steepest slope cannot be walked", () => {
  expect(costsOver("forest")).toEqual([2, 3, 2, 3, Infinity]);
});

test.each(GROUND_PROBES)("$trait in $terrain", ({ trait: slug, terrain, costs }) => {
  expect(costsOver(terrain, slug)).toEqual(costs);
});

test("two traits ease a slope by one step only", () => {
  expect(costsOver("forest", "terrain-adaptation", "sure-footed")).toEqual([1, 2, 1, 2, 3]);
});

test("the ground does not hinder a flyer or a climber", () => {
  for (const move of ["fly", "climb"] as const) expect(groundCost(being(), move, "slope60", "")).toBe(1);
});

test("an ally's space costs double and a foe's triple, except to the Nimble", () => {
  const costs = (mover, other) => [true, false].map((ally) => passingCost(mover, being(other), ally));
  expect(costs(being(), {})).toEqual([2, 3]);
  expect(costs(being(), { conditions: ["dead"] })).toEqual([1, 1]);
  expect(costs(having("nimble"), { size: "huge" })).toEqual([1, 1]);
  expect(costs(having("nimble"), { size: "giant" })).toEqual([2, 1]);
});

test("the rules read as sentences", () => {
  const rules = [
    speed("fly", 60),
    { ...speed("swing", 0), share: 0.5 },
    { kind: "speedChange", factor: 0.5 },
    { kind: "speedChange", mode: "ground", value: 10 },
  ];
  const { creature, world } = being({ items: [trait("all", ...rules)] });
  expect(sentencesOf(creature.items[0]!, world).map((one) => say(one))).toEqual([
    "Fly speed of 60 ft.",
    "Swing speed as its walking speed × 0.5.",
    "Every speed × 0.5.",
    "Ground speed +10 ft.",
  ]);
});
