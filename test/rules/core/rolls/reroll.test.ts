import { alterDice } from "@fourfold/rules";
import { describe, expect, it } from "vitest";
import { GameTable } from "../../game-table";
import { play, roll, trait, withBody, worldOf } from "../../harness";

const lucky = { items: [{ ...trait("lucky", { kind: "reroll", face: 1 }), uses: "1" }] };
const check = (more) => ({ do: "check", who: "hero", stat: "logic", target: 10, ...more });
const reroll = (step, die, dice, who = "hero") => ({ do: "reroll", who, step, die, dice });
const punch = { do: "attack", who: "hero", to: ["foe"], method: "martial", pool: 2 };

describe("a reroll", () => {
  it("stands, even where the other die of the pair is higher", () => {
    const { steps } = play({ hero: lucky }, [check({ advantage: true, dice: [1, 15] }), reroll(0, 0, [4])]);
    expect(steps).toMatchObject([
      { success: true, total: 15 },
      { success: false, total: 4 },
    ]);
  });

  it("needs its face, a use left, and the latest roll", () => {
    const { steps } = play({ hero: lucky }, [
      check({ dice: [1] }),
      check({ dice: [2] }),
      reroll(0, 0, [9]),
      reroll(1, 0, [9]),
      check({ dice: [1] }),
      reroll(4, 0, [9]),
      check({ dice: [1] }),
      reroll(6, 0, [9]),
    ]);
    expect(steps.flatMap(({ refused }, index) => (refused ? [index] : []))).toEqual([2, 3, 7]);
  });

  it("works the attack out again with any new dice, and is undone with it", () => {
    const cast = { hero: lucky, foe: withBody(20) };
    const steps = [{ ...punch, dice: [1, 12] }, reroll(0, 0, [20, 9])];
    expect(play(cast, steps).creatures.foe).toMatchObject({ pools: { body: { value: 17 } }, pain: 1 });
    const undone = play(cast, [...steps, { do: "undo", step: 0 }, check({ dice: [1] }), reroll(3, 0, [11])]);
    expect(undone.creatures.foe).toMatchObject({ pools: { body: { value: 20 } }, pain: 0 });
    expect(undone.steps[4].success).toBe(true);
  });

  it("can curse a natural 20 against its owner, which drops the critical's die", () => {
    const foe = {
      ...withBody(20),
      items: [trait("jinx", { kind: "reroll", face: 20, side: "against", keep: "lower" })],
    };
    const { steps, creatures } = play({ hero: {}, foe }, [{ ...punch, dice: [20, 12, 12] }, reroll(0, 0, [3], "foe")]);
    expect(steps).toMatchObject([
      { hits: 3, critical: true },
      { hits: 1, critical: false },
    ]);
    expect(creatures.foe.pools.body.value).toBe(19);
  });

  it("is no longer offered for another die once its last use is spent", () => {
    const world = worldOf({ hero: lucky, foe: {} });
    const old = roll(world, punch, [1, 1]);
    const fresh = [{ role: "reroll", owner: "hero", sides: 20, face: 14 }];
    const { done: dice } = alterDice(world, old, old.rows[0].offers[0].command, fresh);
    expect([old, roll(world, punch, [], dice)].map(({ rows }) => rows[0].offers.length)).toEqual([2, 0]);
  });

  it("pays its cost, and reapplies only the rows that had been applied", () => {
    const table = new GameTable(worldOf({ hero: lucky, foe: {}, other: {} }));
    const card = table.postUnapplied({ ...punch, to: ["foe", "other"] }, [1, 12]);
    table.apply(card, "foe");
    table.revise(card, table.outcomes.get(card).rows[0].offers[0].command, [14]);
    expect(["foe", "other"].map((id) => table.world.creature(id).health)).toEqual([13, 15]);
    expect(table.world.creature("hero").counter("uses:lucky")).toBe(1);
  });
});
