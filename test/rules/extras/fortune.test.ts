import { commandHooks, inspect, isGmOnly, suggestionsFor } from "@fourfold/rules";
import { describe, expect, it } from "vitest";
import { GameTable } from "../game-table";
import { play, roll, say, trait, weapon, worldOf } from "../harness";

const inGame = (game: string) => ({ game, extras: ["fortune"] });
const HOME = inGame("vorrengarde");
const rest = { do: "rest", who: "a", kind: "long" };
const fortune = (stat: string, difficulty: string, ...dice: number[]) => ({
  do: "fortune",
  who: "a",
  stat,
  difficulty,
  dice,
});
const blessed = (stat: string, value: number) => trait("charm", { kind: "fortune", stat, value });
const linesOf = (a: object, choices = HOME) =>
  inspect(worldOf({ a }, choices).creature("a")).panels.find(({ tab }) => tab === "fortune")?.lines;

describe("a unique stat's roll", () => {
  it.each([
    ["easy", [10], true, 0.5],
    ["easy", [11], false, 0.5],
    ["medium", [10, 1], true, 0.25],
    ["medium", [1, 11], false, 0.25],
    ["hard", [3, 10, 10], true, 0.125],
    ["impossible", [10], true, 0.1],
    ["impossible", [11], false, 0.1],
  ])("is %s with %j", (difficulty, dice, success, odds) => {
    const { steps } = play({ a: { fortune: { animal: 10 } } }, [fortune("animal", difficulty, ...dice)], HOME);
    expect(steps[0]).toMatchObject({ success, odds });
  });

  it("comes once per long rest, each stat by itself", () => {
    const [animal, sway] = [fortune("animal", "easy", 1), fortune("worldsway", "easy", 1)];
    const { steps } = play(
      { a: {} },
      [animal, sway, { ...rest, kind: "short" }, animal, rest, animal, sway],
      inGame("realms"),
    );
    expect(steps.map((step) => "refused" in step)).toEqual([false, false, false, true, false, false, false]);
  });

  it("is refused for Luck, and for a Guardian of 0", () => {
    const { steps } = play(
      { a: {} },
      [fortune("luck", "easy"), fortune("guardian", "easy"), { do: "askGuardian", who: "a" }],
      HOME,
    );
    expect(steps.map(({ refused }) => refused)).toEqual(
      [/not rolled/, /at least 1/, /at least 1/].map((one) => expect.stringMatching(one)),
    );
  });

  it("goes past 20 by a trait", () => {
    const a = { fortune: { guardian: 20 }, items: [blessed("guardian", 5)] };
    expect(play({ a }, [fortune("guardian", "impossible", 25)], HOME).steps[0]).toMatchObject({
      success: true,
      odds: 0.25,
    });
  });

  it.each(["randomEvent", "worldsway"])("keeps %s for the GM, even from a rest's card", (stat) => {
    const table = new GameTable(worldOf({ a: {} }, inGame("realms")));
    const command = { do: "fortune", who: "a", stat };
    expect(isGmOnly(table.world, command)).toBe(true);
    expect(roll(table.world, command, [4])).toMatchObject({ audience: [], dice: [{ owner: "" }] });
    expect(roll(table.world, { ...command, secret: false }, [4]).audience).toBeUndefined();
    table.post(command, [4]);
    const [report] = table.reportsOf(table.post(rest));
    expect(JSON.stringify(report)).not.toContain(stat);
  });

  it("is the GM's to make once a Guardian is asked for", () => {
    const { rows, costs } = roll(worldOf({ a: { fortune: { guardian: 1 } } }, HOME), { do: "askGuardian", who: "a" });
    expect(costs).toEqual([]);
    expect(rows[0]!.offers).toMatchObject([{ gmOnly: true, command: { do: "fortune", stat: "guardian" } }]);
  });
});

describe("the sheet", () => {
  it.each([
    [4, "At 5 you may tame a pet."],
    [5, "You may tame a pet, and at 10 one that can be upgraded."],
    [10, "You may tame a pet that can be upgraded."],
  ])("says what Animal %i allows", (animal, words) => {
    expect(say(linesOf({ fortune: { animal } })![2]!.notes![1]!)).toBe(words);
  });

  it("gives an NPC the tab only once it has a score", () => {
    expect(linesOf({ npc: true })).toBeUndefined();
    expect(linesOf({ npc: true, fortune: { luck: 1 } })).toHaveLength(7);
  });
});

describe("level points", () => {
  const allot = { do: "allot", who: "a", stat: "luck" };

  it("come one for each level gained, and back on undo", () => {
    const { steps, creatures } = play({ a: { level: 3 } }, [allot, allot, allot, { do: "undo", step: 0 }, allot], HOME);
    expect(steps.map(({ refused }) => refused)).toEqual([
      undefined,
      undefined,
      "a has no point to allot.",
      undefined,
      undefined,
    ]);
    expect(creatures.a!.luck).toBe(2);
  });

  it("stop at 20", () => {
    const { steps, creatures } = play(
      { a: { level: 9, fortune: { luck: 19 }, items: [blessed("luck", 2)] } },
      [allot, allot],
      HOME,
    );
    expect(steps[1]!.refused).toMatch(/no higher than 20/);
    expect(creatures.a!.luck).toBe(22);
  });

  it("follow Karma in Realms, by a Ruling", () => {
    const points = (rulings) => linesOf({ karma: 1200 }, { ...inGame("realms"), rulings } as never)![0]!.sum!.total;
    expect([points({}), points({ karmaPerLevel: 100 })]).toEqual([2, 12]);
  });

  it("keep what earned them from being undone", () => {
    const award = { do: "award", to: ["a"], amount: 500 };
    expect(play({ a: {} }, [award, allot, { do: "undo", step: 0 }], inGame("realms")).steps[2]!.refused).toMatch(
      /without it: step 1 \(Raise Luck/,
    );
  });
});

describe("Luck", () => {
  const sword = weapon("w", { method: "melee", dice: "1d8", damageType: "edged" });
  const cast = (luck: number, armor = 0) => ({ a: { items: [sword], fortune: { luck } }, b: { armor } });
  const attack = { do: "attack", who: "a", to: ["b"], with: "w" };
  const nudge = (die: number, by: number, ...dice: number[]) => ({ do: "nudge", who: "a", step: 0, die, by, dice });
  const hints = (creatures, command, faces: number[], choices = HOME) => {
    const world = worldOf(creatures, choices);
    return suggestionsFor(world.creature("a"), world, command, roll(world, command, faces)).flatMap(
      ({ title, offers }) => [title, ...offers.map(({ label }) => label)].map((one) => say(one)),
    );
  };

  it("moves an attack and then its damage, and comes back with a long rest", () => {
    const steps = [{ ...attack, dice: [9] }, nudge(0, 1, 5), nudge(1, 2)];
    expect(play(cast(4), steps, HOME).creatures).toMatchObject({ a: { luck: 1 }, b: { pools: { hp: { value: 13 } } } });
    expect(play(cast(4), [...steps, { do: "undo", step: 0 }], HOME).creatures).toMatchObject({
      a: { luck: 4 },
      b: { pools: { hp: { value: 20 } } },
    });
    const check = { do: "check", who: "a", stat: "logic", dice: [5] };
    expect(play({ a: { fortune: { luck: 4 } } }, [check, nudge(0, 3), rest], inGame("realms")).creatures.a!.luck).toBe(
      4,
    );
  });

  it("makes no natural 20, and stays on the die's faces", () => {
    const { steps } = play(cast(5, 15), [{ ...attack, dice: [19] }, nudge(0, 2), nudge(0, 1)], HOME);
    expect(steps.slice(1)).toMatchObject([{ refused: "A d20 cannot show 21." }, { success: false }]);
    expect(() => play(cast(5), [{ ...attack, dice: [5] }, nudge(0, 0)], HOME)).toThrow(/at least 1/);
  });

  it("says how many points would turn a roll, either way", () => {
    expect(hints(cast(3), attack, [8])).toEqual(["Spend Luck (3 left)", "2 Luck: 8 → 10, Hit"]);
    expect(hints(cast(3), { do: "check", who: "a", stat: "wisdom" }, [13])[1]).toBe("3 Luck: 13 → 10, Success");
    expect(hints(cast(3), attack, [10, 4])).toEqual(["Spend Luck (3 left)"]);
    expect(hints(cast(0), attack, [9])).toEqual([]);
  });

  it("tells nothing of a Defense that is out of its reach", () => {
    expect(hints(cast(3, 2), attack, [8])).toEqual(["Spend Luck (3 left, too few to turn it)"]);
    expect(hints(cast(3, 9), attack, [8])).toEqual(hints(cast(3, 2), attack, [8]));
  });

  it("finds one more hit in a pool, and the margin of a contest", () => {
    const creatures = { a: { items: [weapon("w")], fortune: { luck: 2 } }, b: {} };
    expect(hints(creatures, { ...attack, pool: 2 }, [7, 15], inGame("realms"))[1]).toBe(
      "1 Luck: 7 → 8, this die succeeds",
    );
    expect(hints(cast(3), { do: "contest", who: "a", to: ["b"], stat: "strength" }, [6, 5])[1]).toMatch(
      /^2 Luck: 6 → 4/,
    );
  });
});

describe.each([
  ["vorrengarde", "hp"],
  ["defined", "hp"],
  ["affinity", "hp"],
  ["realms", "body"],
])("Last Stand in %s", (game, pool) => {
  const hurt = (amount: number) => ({ do: "damage", to: ["a"], parts: [{ amount }] });
  const heal = (amount: number) => ({ do: "heal", to: ["a"], amount });
  const down = game === "affinity" ? "unconscious" : "dying";
  const turn = { do: "endTurn", who: "a" };
  const collapse = { do: "collapse", who: "a" };
  const hero = (lastStand: number) => ({ pools: { [pool]: { value: 3, max: 30 } }, fortune: { lastStand } });
  const after = (score: number, ...steps) => {
    const a = play({ a: hero(score) }, steps, inGame(game)).creatures.a!;
    return { ...a, health: a.pools[pool]!.value };
  };

  it.each([1, 5, 10, 20])("holds at −%i for as many rounds, and then kills", (score) => {
    const steps = [hurt(3 + score), ...Array(score - 1).fill(turn)];
    expect(after(score, ...steps)).toMatchObject({ health: -score, conditions: ["last-stand"] });
    expect(after(score, ...steps, turn).conditions).toContain("dead");
  });

  it("lets it act but not rest, and holds off the game's dying rules", () => {
    const { steps, creatures } = play(
      { a: hero(5) },
      [hurt(3), hurt(1), { do: "check", who: "a", stat: "awareness" }, rest],
      inGame(game),
    );
    expect(steps.slice(2).map(({ refused }) => refused)).toEqual([undefined, expect.stringMatching(/Last Stand/)]);
    expect(creatures.a).toMatchObject({ wounds: 0, failedDeathSaves: 0, conditions: ["last-stand"] });
  });

  it("fails below its reach, and a little healing does not bring it back", () => {
    expect(after(1, hurt(5)).conditions).toContain(down);
    expect(after(1, hurt(4), hurt(1), heal(1)).conditions).not.toContain("last-stand");
    expect(after(1, hurt(5), heal(9), hurt(["defined", "affinity"].includes(game) ? 9 : 7)).conditions).toEqual([
      "last-stand",
    ]);
  });

  it("ends above 0, and works once per long rest", () => {
    expect(after(2, hurt(5), heal(2)).conditions).toEqual(["last-stand"]);
    const saved = [hurt(5), turn, heal(5)];
    expect(after(2, ...saved).conditions).toEqual([]);
    expect(after(2, ...saved, hurt(3)).conditions).toContain(down);
    const { health } = after(2, ...saved, rest);
    expect(after(2, ...saved, rest, hurt(health), turn).conditions).toEqual(["last-stand"]);
  });

  it("collapses, to any death save that the game has, when the fight is over", () => {
    const table = new GameTable(worldOf({ a: hero(10) }, inGame(game)));
    table.post(hurt(12));
    expect(commandHooks(table.world, "afterCombat").flatMap((hook) => hook(table.world.creature("a")))).toEqual([
      collapse,
    ]);
    expect(roll(table.world, collapse).rows[0]!.offers).toMatchObject(
      down === "dying" ? [{ command: { do: "deathSave" } }] : [],
    );
    expect(after(10, hurt(12), collapse).conditions).toContain(down);
  });

  it.each([[hurt(9)], [collapse], [turn]])("is undone step by step after %j", (ending) => {
    const undo = [3, 2, 1, 0].map((step) => ({ do: "undo", step }));
    expect(after(2, hurt(4), turn, ending, heal(9), ...undo)).toEqual(after(2));
  });
});

it("gives no negative healing from an Affinity healer in a Last Stand", () => {
  const mend = { id: "m", type: "spell", heals: true };
  const a = { pools: { hp: { value: -2, max: 9 } }, fortune: { lastStand: 3 }, items: [mend] };
  const cast = { do: "cast", who: "a", to: ["b"], with: "m", spend: 1 };
  const { steps, creatures } = play({ a, b: { pools: { hp: { value: 5, max: 9 } } } }, [cast], inGame("affinity"));
  expect([steps[0]!.amount, creatures.b!.pools.hp!.value]).toEqual([0, 5]);
});

it.each([
  ["advantage", "easy", [15, 3], true, 0.75],
  ["disadvantage", "easy", [15, 3], false, 0.25],
  ["advantage", "medium", [15, 3, 4], true, 0.5],
])("a unique stat with %s, %s", (edge, level, dice, success, odds) => {
  const step = { ...fortune("animal", level, ...dice), [edge]: true };
  expect(play({ a: { items: [blessed("animal", 10)] } }, [step], HOME).steps[0]).toMatchObject({ success, odds });
});
