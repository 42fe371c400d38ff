import { expect, test } from "vitest";
import { GameTable } from "../game-table";
import { errorOf, play, roll, say, trait, weapon, withBody, worldOf } from "../harness";

const goblin = (more = {}) => ({ npc: true, items: [weapon("bite", { attackDice: 1 })], ...more });
const creatures = { a: goblin(), b: goblin(), c: goblin(), hero: withBody(20), mage: withBody(20) };
const allies = (...ids: string[]) => ids.map((who) => ({ who, with: "bite" }));
const mob = { do: "attack", who: "a", with: "bite", to: ["hero"], allies: allies("b", "c") };

test("each member rolls its own dice, and each row is undone on its own", () => {
  const table = new GameTable(worldOf(creatures));
  const card = table.post(mob, [15, 2, 15]);
  expect(table.rowsOf(card)).toEqual([`${card}/a>hero`, `${card}/c>hero`]);
  expect(table.world.creature("hero").health).toBe(18);
  table.undoRow(card, "a>hero");
  expect(table.world.creature("hero").health).toBe(19);
});

test("members take the nearest target, and spread over those as near", () => {
  const to = ["hero", "mage"];
  const subjects = (command) => roll(worldOf(creatures), command, [9, 9, 9]).rows.map(({ subject }) => subject);
  expect(subjects({ ...mob, to })).toEqual(["hero", "mage", "hero"]);
  const places = { hero: { distance: 30 }, mage: { distance: 5 } };
  expect(subjects({ ...mob, to, places })).toEqual(["mage", "mage", "hero"]);
});

test("one that cannot act is left out with the reason, and none acts twice", () => {
  const world = worldOf({ ...creatures, b: goblin(withBody(0, 5)) });
  const outcome = roll(world, { ...mob, allies: allies("b", "c", "c", "a") }, [9, 9]);
  expect(outcome.rows.map(({ by }) => by)).toEqual(["a", "c"]);
  expect(say(outcome.title)).toBe("bite ×2");
  expect(say(outcome.remarks[0]!.label)).toMatch(/^Left out: b .*Dead/);
});

test("an override touches one member's row", () => {
  const { rows } = roll(worldOf(creatures), { ...mob, overrides: { "b>hero": { success: true } } }, [2, 2, 2]);
  expect(rows.map(({ verdict }) => verdict?.success)).toEqual([false, true, false]);
});

test("a reroll is paid for once", () => {
  const lucky = { ...trait("luck", { kind: "reroll", face: 1 }), uses: "2" };
  const a = goblin({ items: [weapon("bite", { attackDice: 1 }), lucky] });
  const reroll = (step) => ({ do: "reroll", who: "a", step, die: 0, dice: [15] });
  const swing = { ...mob, dice: [1, 2, 2] };
  const result = play({ ...creatures, a }, [swing, reroll(0), swing, reroll(2)]);
  expect(result.creatures.hero!.pools.body!.value).toBe(18);
});

test("a bad ally is named", () => {
  const command = { ...mob, allies: [{ who: "b", with: "axe" }] };
  expect(errorOf(() => roll(worldOf(creatures), command, [9]))).toContain("allies.0.with");
});
