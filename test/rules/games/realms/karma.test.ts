import { inspect, type Command } from "@fourfold/rules";
import { describe, expect, test } from "vitest";
import { karmaLeft } from "../../../../module/rules/games/realms/karma/account";
import { GameTable } from "../../game-table";
import { errorOf, figureOf, play, roll, say, trait, worldOf } from "../../harness";

const who = "hero";
const learn = (skill: string, more = {}) => ({ do: "learn", who, skill, ...more });
const raise = (stat: string) => ({ do: "raise", who, stat });
const MELEE = "combat-training-melee";

function config(hero: object) {
  const table = new GameTable(worldOf({ hero, friend: {} }));
  const run = (command: Command, faces: number[] = []) => table.post(command, faces);
  return { table, run, hero: () => table.world.creature(who), left: () => karmaLeft(table.world.creature(who)) };
}

describe("scores", () => {
  const prices = [
    30, 60, 90, 120, 160, 200, 250, 300, 350, 400, 450, 500, 550, 600, 675, 750, 875, 1000, 1200, 1425, 1550, 1700,
    1850, 2000,
  ];

  test("cost what the table says, from 2 to 25 and no further", () => {
    const hero = { karma: 99_999, stats: { will: 1 } };
    const { steps, creatures } = play(
      { hero },
      [...prices, 0].map(() => raise("will")),
    );
    expect(steps.map(({ paid }) => paid)).toEqual([...prices, undefined]);
    expect(steps.at(-1)?.refused).toBe("Will is as high as it can go.");
    expect(creatures.hero).toMatchObject({ stats: { will: 25 } });
  });

  test("are priced with lasting traits, and without gear", () => {
    const rules = [{ kind: "stat", stat: "will", value: 2 }];
    const items = [trait("gift", ...rules), { id: "wand", type: "weapon", rules }];
    expect(play({ hero: { karma: 999, items } }, [raise("will")]).steps[0]?.paid).toBe(500);
  });

  test("a later raise takes the place and the price of one that is undone", () => {
    const { table, run, left, hero } = config({ karma: 850 });
    const first = run(raise("will"));
    const afterOne = left();
    run(raise("will"));
    table.undo(first);
    expect([left(), hero().score("will").total]).toEqual([afterOne, 11]);
  });

  test("a raise is not applied once the one below it is refunded", () => {
    const { table, run, left, hero } = config({ karma: 850 });
    const [, second] = [run(raise("will")), run(raise("will"))];
    expect(left()).toBe(0);
    table.undoRow(second, who);
    run({ do: "refund", who, stat: "will" });
    expect([left(), hero().score("will").total]).toEqual([850, 10]);
    expect(errorOf(() => table.apply(second))).toMatch(/no longer has what Will 12 needs/);
  });
});

describe("skills", () => {
  test.each([
    [{ karma: 99 }, learn(MELEE), /100/],
    [{ karma: 999 }, learn("archery"), /Archery needs Ranged Fighting/],
    [{ karma: 999 }, learn("savage-fighting"), /needs Savage Form/],
    [{ karma: 999, items: [{ use: MELEE }] }, learn(MELEE), /already has/],
    [{ karma: 999, items: [{ use: "weapon-intuition" }] }, learn("style-slashing"), /needs Combat Training/],
    [{ karma: 999, items: [{ use: MELEE }] }, { do: "refund", who, skill: MELEE }, /did not buy/],
  ])("refusal %#", (hero, command, why) => {
    expect(errorOf(() => config(hero).run(command))).toMatch(why);
  });

  test("Natural Fighter meets a prerequisite", () => {
    const { run, left } = config({ karma: 300, items: [{ use: "natural-fighter" }] });
    run(learn("style-slashing"));
    expect(left()).toBe(50);
  });

  test("a prerequisite stays while nothing else would do for a later skill", () => {
    const { table, run, left } = config({ karma: 1100 });
    const [melee] = [MELEE, "style-slashing", "style-cleaving", "weapon-forte"].map((slug) => run(learn(slug)));
    expect(errorOf(() => table.undo(melee))).toMatch(/without it: .*Style: Slashing/);
    run({ do: "refund", who, skill: "style-slashing" });
    expect(errorOf(() => run({ do: "refund", who, skill: "style-cleaving" }))).toMatch(/Undo Weapon Forte/);
    expect(left()).toBe(250);
  });

  test("the GM can waive price and prerequisite, and only what was paid comes back", () => {
    const { run, left, hero } = config({ karma: 30 });
    run(learn("archery", { anyway: true }));
    expect([left(), hero().is("archery")]).toEqual([0, true]);
    run({ do: "refund", who, skill: "archery" });
    expect(left()).toBe(30);
  });

  const FORTE = [MELEE, "style-slashing", "style-polearms", "weapon-forte"];
  const BLOWS = ["charging", "heavy-blow", "massive-blow"];
  test.each([
    ["longsword", [], [], 0],
    ["longsword", [MELEE, "style-cleaving"], [], 1],
    ["battleaxe", [MELEE, "style-cleaving"], [], 2],
    ["mace", [MELEE, "style-bludgeoning"], [], 2],
    ["longsword", [...FORTE, ...BLOWS], [], 3],
    ["battleaxe", FORTE, [], 1],
    ["pike", FORTE, [], 2],
    ["longsword", FORTE, BLOWS, 3],
    ["longsword", [...FORTE, ...BLOWS], ["charging"], 4],
    ["longsword", [...FORTE, ...BLOWS], BLOWS, 5],
    ["javelin", ["ranged-fighting", "archery"], [], 1],
    ["javelin", ["ranged-fighting", "hurling"], [], 2],
  ])("%s with %j, ticking %j, rolls %i", (arm, skills, tags, dice) => {
    const world = worldOf({ hero: { items: [arm, ...skills].map((use) => ({ use })) } });
    const { rows } = roll(world, { do: "attack", who, with: arm, tags }, { seed: 1 });
    expect(figureOf(rows[0]!, "dice").total).toBe(dice);
  });

  test("ranks keep the best die of a check, and leave other checks alone", () => {
    const items = ["climbing", "climbing-ii", "climbing-iii"].map((use) => ({ use }));
    const check = { do: "check", who, stat: "strength" };
    const { steps } = play({ hero: { items } }, [
      { ...check, tags: ["climb"], dice: [3, 15, 7] },
      { ...check, dice: [3] },
    ]);
    expect(steps.map(({ total }) => total)).toEqual([17, 3]);
  });

  test("the sheet offers only what can be learned next", () => {
    const { panels } = inspect(config({ items: [{ use: MELEE }] }).hero());
    const labels = panels.flatMap(({ lines }) => lines.map(({ label }) => say(label)));
    expect(labels).toContain("Charging");
    expect(labels).not.toContain("Weapon Forte");
  });
});

describe("stealth", () => {
  test.each([
    [[], {}, [4], 14],
    [["stealth"], {}, [4, 2], 16],
    [["stealth", "stealth-ii"], {}, [4, 2, 6], 22],
    [["stealth", "stone-camouflage"], { tags: ["rocky"] }, [4, 2, 6], 20],
    [["prowler"], { disadvantage: true }, [4, 2], 14],
  ])("hiding with %j and %j", (uses, more, dice, target) => {
    const world = worldOf({ hero: { stats: { agility: 12 }, items: uses.map((use) => ({ use })) }, guard: {} });
    const { rows } = roll(world, { do: "hide", who, to: ["guard"], ...more }, dice);
    expect(rows[0]?.offers.map(({ command }) => command)).toMatchObject([{ who: "guard", stat: "awareness", target }]);
  });

  test("helps only the side that sneaks", () => {
    const sneak = { items: [{ use: "prowler" }, { use: "stealth" }] };
    const contest = { do: "contest", who, to: ["guard"], stat: "agility", tags: ["stealth"] };
    const { rows } = roll(worldOf({ hero: sneak, guard: sneak }), contest, [5, 5]);
    expect(rows.map(({ total }) => total)).toEqual([9, 5]);
  });
});

describe("Karma", () => {
  test("an award reaches each, and is not taken back once it is spent", () => {
    const { table, run, left } = config({});
    const award = run({ do: "award", to: [who, "friend"], amount: 150 });
    expect(karmaLeft(table.world.creature("friend"))).toBe(150);
    const purchase = run(learn(MELEE));
    expect(errorOf(() => table.undo(award))).toMatch(/without it: .*Combat Training/);
    expect(errorOf(() => run({ do: "award", to: [who], amount: -51 }))).toMatch(/1 Karma short/);
    table.undo(purchase);
    table.undo(award);
    expect(left()).toBe(0);
  });

  test("buys advantage on one roll", () => {
    const { table, run, left } = config({ karma: 15 });
    const save = { do: "save", who, stat: "will", karma: true };
    expect(roll(table.world, save, [3, 17]).result.total).toBe(17);
    const card = run(save, [3, 17]);
    expect(left()).toBe(5);
    expect(errorOf(() => run(save, [3, 17]))).toMatch(/Karma/);
    table.undo(card);
    expect(left()).toBe(15);
  });
});
