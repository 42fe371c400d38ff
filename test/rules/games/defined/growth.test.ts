import { describe, expect, test } from "vitest";
import { pointsLeft } from "../../../../module/rules/games/defined/training";
import { GameTable } from "../../game-table";
import { figureOf, play, roll, worldOf } from "../../harness";

const DEFINED = { game: "defined" };
const run = (a, ...steps) =>
  play(
    { a },
    steps.map((step) => ({ who: "a", ...step })),
    DEFINED,
  );

describe("rolling scores", () => {
  test("five are 5d4 with every 1 rolled again, one is 18, and the level is 5", () => {
    const table = new GameTable(worldOf({ a: {} }, DEFINED));
    const first = [[1, 1, 4, 4, 4], ...[2, 3, 4].map((face) => Array(5).fill(face)), [2, 3, 4, 2, 3]].flat();
    const card = table.post({ do: "rollScores", who: "a", best: "dexterity" }, [...first, 1, 2, 3]);
    expect(table.world.creature("a").source).toMatchObject({
      level: 5,
      stats: { strength: 17, dexterity: 18, intelligence: 15, wisdom: 20, charisma: 14 },
    });
    table.undo(card);
    expect([table.world.creature("a").source.level, table.world.creature("a").score("wisdom").total]).toEqual([1, 10]);
  });

  test("a score is from 10 to 20, with a reason for each die", () => {
    for (let seed = 0; seed < 20; seed++) {
      const [row] = roll(worldOf({ a: {} }, DEFINED), { do: "rollScores", who: "a" }, { seed }).rows;
      const values = figureOf(row, "wisdom").reasons.map(({ value }) => value);
      expect(values.filter((value) => value >= 2 && value <= 4)).toHaveLength(5);
    }
  });

  test("is refused to a character that has scores", () => {
    expect(run({ stats: { wisdom: 12 } }, { do: "rollScores" }).steps[0].refused).toMatch(/has scores/);
  });
});

describe("a new level", () => {
  const hero = (value) => ({ level: 5, stats: { constitution: 14 }, pools: { hp: { value, max: 40 } } });
  const levelUp = { do: "levelUp", hitDie: "1d10", dice: [6] };

  test("raises all that was asked for, and undo puts back exactly what was there", () => {
    for (const a of [hero(10), { stats: { constitution: 14, wisdom: 10 } }]) {
      const table = new GameTable(worldOf({ a: { ...a, stats: { constitution: 14, wisdom: 10 } } }, DEFINED));
      const before = table.world.creature("a");
      const command = { do: "levelUp", who: "a", baseAttack: 1, baseSaves: ["will"], stat: "wisdom" };
      const card = table.post(command, [6]);
      const after = table.world.creature("a");
      expect(after.source).toMatchObject({
        level: before.source.level + 1,
        stats: { wisdom: 11 },
        fields: { baseAttack: 1, baseSaves: { will: 1, ego: 0 } },
      });
      expect([after.health - before.health, after.pool("hp").max.total - before.pool("hp").max.total]).toEqual([8, 8]);
      table.undo(card);
      const { source } = table.world.creature("a");
      expect({ ...source, pools: {} }).toEqual({ ...before.source, pools: {} });
      expect(source.pools.hp).toEqual(before.source.pools.hp ?? { value: null, max: null });
    }
  });

  test("an earlier level can be undone after a later one", () => {
    const { creatures } = run(hero(40), levelUp, { ...levelUp, dice: [1] }, { do: "undo", step: 0 });
    expect(creatures.a.pools.hp).toEqual({ value: 43, max: 43 });
  });

  test("gives at least 1 HP, ignores attribute damage, and wakes nobody", () => {
    expect(run({ stats: { constitution: 1 } }, { ...levelUp, dice: [1] }).steps[0].gained).toBe(1);
    expect(run({ ...hero(40), statDamage: { constitution: 6 } }, levelUp).steps[0].gained).toBe(8);
    expect(run(hero(0), levelUp).creatures.a.pools.hp).toEqual({ value: 0, max: 48 });
  });
});

describe("skills", () => {
  const train = (skill, ranks) => ({ do: "train", skill, ranks });
  const heal = { do: "check", stat: "heal", dice: [10] };

  test("a check is d20 + ranks + attribute, whether the ranks are typed or bought", () => {
    const a = { stats: { wisdom: 14 }, items: [{ use: "heal", ranks: 1 }] };
    const { steps } = run(a, heal, train("heal", 3), heal, { do: "undo", step: 1 }, heal);
    expect([steps[0].total, steps[2].total, steps[4].total]).toEqual([13, 16, 13]);
  });

  test("each level gives the base + Intelligence in points, and at least 1", () => {
    const points = (a) => pointsLeft(worldOf({ a: { level: 5, ...a } }, DEFINED).creature("a")).total;
    expect(points({ skillPoints: 3, stats: { intelligence: 14 }, statDamage: { intelligence: 4 } })).toBe(25);
    expect(points({ skillPoints: 1, stats: { intelligence: 4 } })).toBe(5);
    expect(points({ items: [{ use: "heal", ranks: 3 }] })).toBe(17);
  });

  test("refuses what the points, the limit on skills known or the ranks bought do not cover", () => {
    expect(run({}, train("heal", 5)).steps[0].refused).toMatch(/skill points/);
    expect(run({}, train("heal", 1), train("heal", -2)).steps[1].refused).toMatch(/only 1/);
    const dull = { level: 5, stats: { intelligence: 1 } };
    const { steps } = run(dull, train("heal", 1), train("balance", 1), train("heal", 1));
    expect(steps.map(({ refused }) => Boolean(refused))).toEqual([false, true, false]);
  });

  test("an unknown skill is named, with those that there are", () => {
    expect(() => run({}, { do: "check", stat: "juggle" })).toThrow(/juggle.*strength.*conceal/);
  });
});
