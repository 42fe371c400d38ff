import { describe, expect, test } from "vitest";
import { sheetHooks, grantsOf, isSpecies, isUnbuilt, reviewBuild, type Build } from "@fourfold/rules";
import { speedsOf } from "../../../../module/rules/core/world/speeds";
import { errorOf, lines, say, worldOf } from "../../harness";

const entries = worldOf({}).config.entries.map((entry) => ({ ...entry, id: entry.slug }));
const beingOf = (given: object) => worldOf({ hero: given }).creature("hero");

function review(build: Partial<Build>, given = {}, rulings = {}) {
  const blank = worldOf({ hero: given }, { rulings }).creature("hero");
  const whole = { species: "dwarf", picks: {}, points: {}, bought: {}, ...build };
  const result = reviewBuild(sheetHooks(blank.world, "builder")[0], blank, entries, whole);
  return { ...result, said: result.problems.map(({ why }) => say(why)) };
}

describe("species", () => {
  const SPECIES: [string, string, object, object, string[]][] = [
    [
      "batfolk",
      "small",
      { ground: 30, fly: 50 },
      { agility: 1, will: -1 },
      ["echolocation", "marginal-flyer", "savage-form", "food-provision"],
    ],
    ["dwarf", "medium", { ground: 30 }, { resilience: 1 }, ["darkvision", "armor-encumbrance", "poison-damage"]],
    ["elf", "medium", { ground: 45 }, {}, ["short-sleeper", "weather-omen"]],
    ["equirda", "medium", { ground: 50 }, { agility: 1 }, ["sure-footed"]],
    ["gnome", "small", { ground: 35 }, { logic: 1 }, ["darkvision"]],
    ["gryf", "medium", { ground: 40 }, {}, []],
    ["human", "medium", { ground: 40 }, {}, ["diversity"]],
    ["jenesee", "medium", { ground: 30 }, { perception: 1 }, ["savage-form"]],
    [
      "jzaka",
      "medium",
      { ground: 45 },
      { strength: -1, agility: 1, perception: 1, muse: -2 },
      ["fall-protection", "nightvision"],
    ],
    ["nhoblit", "small", { ground: 35 }, {}, ["chance"]],
    ["sub-orc", "medium", { ground: 40 }, { strength: 1 }, ["orkane-blood", "darkvision", "natural-fighter"]],
    ["triton", "medium", { ground: 30, swim: 30 }, {}, ["amphibious"]],
  ];

  test("the twelve ship", () => {
    expect(
      entries
        .filter(isSpecies)
        .map(({ slug }) => slug)
        .sort(),
    ).toEqual(SPECIES.map(([slug]) => slug));
  });

  test.each(SPECIES)("%s", (use, size, speeds, adjustments, traits) => {
    const creature = beingOf({ items: [{ use }] });
    const moved = creature.world.stats.map((stat) => [stat, creature.score(stat).total - 10]).filter(([, by]) => by);
    expect(creature.source.size).toBe(size);
    expect(Object.fromEntries(Object.entries(speedsOf(creature)).map(([mode, { total }]) => [mode, total]))).toEqual(
      speeds,
    );
    expect(Object.fromEntries(moved)).toEqual(adjustments);
    expect(creature.source.items.map(({ slug }) => slug)).toEqual([use, ...traits]);
    expect(creature.source.items.flatMap((item) => creature.world.compiled(item).problems)).toEqual([]);
  });

  test("a typed size and a trait of the creature's own win", () => {
    const creature = beingOf({ size: "large", items: [{ use: "gnome" }, { use: "darkvision", range: 120 }] });
    expect(creature.source.size).toBe("large");
    expect(creature.rules("sense").map((one) => one.amount(one.rule.range))).toEqual([120]);
  });

  test.each([
    ["wings", 'the trait "wings"'],
    ["darkvision reach=5", "range"],
    ["darkvision range=far", "darkvision.range"],
    ["poison-damage grade=best", "poison-damage.grade"],
  ])("a bad grant is named: %s", (line, words) => {
    const species = { ...entries.find(isSpecies)!, fields: { grants: [line] } };
    expect(errorOf(() => grantsOf(species, entries))).toContain(words);
  });
});

describe("the builder", () => {
  test("is offered to a character with untouched scores", () => {
    expect([{}, { npc: true }, { stats: { will: 9 } }].map((given) => isUnbuilt(beingOf(given)))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test("adds 7 points to 8s, and the species comes after the limit of 4", () => {
    const { creature, said, steps } = review({ points: { resilience: 4, will: 3 } });
    expect(said).toEqual([]);
    expect(steps.scores?.left).toBe(0);
    expect(lines(creature.score("resilience").reasons)).toEqual([
      ["Base", 12],
      ["Dwarf", 1],
    ]);
    expect(creature.score("muse").total).toBe(8);
  });

  test.each<[Partial<Build>, string]>([
    [{ species: undefined }, "Choose a species."],
    [{ species: "human" }, "Diversity needs a choice: Score to raise."],
    [{ points: { will: 5 } }, "A score takes at most 4 points."],
    [{ points: { will: 4, muse: 4 } }, "Not enough points: 1 short."],
    [{ bought: { archery: 1 } }, "Ranged Fighting"],
    [{ bought: { "ranged-fighting": 2 } }, "only once"],
    [{ bought: { "plate-mail": 1 } }, "Not enough silver bits"],
  ])("objects to %j", (build, words) => {
    expect(review(build).said).toEqual([expect.stringContaining(words)]);
  });

  test("Diversity raises the chosen score", () => {
    expect(review({ species: "human", picks: { "diversity:stat": "faith" } }).creature.score("faith").total).toBe(9);
  });

  test("cultural points come from the species, or else the Ruling", () => {
    const bought = { archery: 1, "ranged-fighting": 1 };
    expect(review({ bought })).toMatchObject({ said: [], steps: { skills: { left: 700 } } });
    expect(review({ bought, species: "batfolk" }).steps.skills?.left).toBe(900);
    expect(review({ bought }, {}, { culturalPoints: 250 }).said).toEqual(["Not enough cultural points: 50 short."]);
  });

  test("a skill from a trait meets a prerequisite, and is not sold again", () => {
    const orc = { species: "sub-orc", picks: { "natural-fighter:skill": "ranged" } };
    expect(review({ ...orc, bought: { archery: 1 } }).said).toEqual([]);
    expect(review({ ...orc, bought: { "ranged-fighting": 1 } }).said).toEqual(["You have Ranged Fighting already."]);
  });

  test("gear comes in its bundles, one armor is worn, and the rest goes into the purse", () => {
    const { creature, said, steps } = review({ bought: { leather: 1, padded: 1, arrow: 2 } });
    expect(said).toEqual([]);
    expect(steps.gear?.items.map(({ slug, equipped, fields }) => [slug, equipped, fields.quantity])).toEqual([
      ["leather", true, 1],
      ["padded", false, 1],
      ["arrow", true, 40],
    ]);
    expect(creature.counter("purse")).toBe((400 - 65 - 40 - 20) * 100);
  });
});
