import { expect, test } from "vitest";
import { play, roll, worldOf } from "../../harness";

const DEFINED = { game: "defined" };
const hurt = (more = {}) => ({ level: 5, stats: { constitution: 16 }, pools: { hp: { value: 1, max: 100 } }, ...more });
const rest = (more = {}) => ({ do: "rest", kind: "long", who: "a", ...more });
const run = (a, ...steps) => play({ a }, steps, DEFINED);
const drained = hurt({ statDamage: { dexterity: 2, strength: 4 } });
const divide = (points) => ({ do: "divide", who: "a", ...points });

test.each([
  [undefined, 15, 3, 1],
  [14, 15, 3, 1],
  [15, 22, 4, 1],
  [24, 22, 4, 1],
  [25, 22, 4, 2],
  [26, 30, 6, 2],
  [30, 30, 6, 2],
  [31, 45, 9, 2],
])("a Heal check of %s restores %i HP, %i attribute points and %i death saves", (healCheck, hp, points, saves) => {
  const { creatures, steps } = run(hurt({ statDamage: { strength: 10 }, failedDeathSaves: 2 }), rest({ healCheck }));
  expect(steps[0]!.hours).toBe(6);
  expect(creatures.a).toMatchObject({
    pools: { hp: { value: 1 + hp } },
    stats: { strength: points },
    failedDeathSaves: 2 - saves,
  });
});

test("a poor Constitution restores no HP and 1 point, by the modifier that the rest began with", () => {
  const frail = hurt({ stats: { constitution: 12 }, statDamage: { constitution: 4 } });
  expect(run(frail, rest()).creatures.a).toMatchObject({ pools: { hp: { value: 1 } }, stats: { constitution: 9 } });
});

test("the dying cannot rest, and the stable wake with their wounds", () => {
  const down = { pools: { hp: { value: 0, max: 9 } }, wounds: 1 };
  expect(run(down, rest()).steps[0]!.refused).toMatch(/must be stable/);
  const woken = run({ ...down, conditions: ["stable"] }, rest()).creatures.a;
  expect(woken).toMatchObject({ pools: { hp: { value: 1 } }, conditions: [], wounds: 1 });
});

test("the best healer who is awake rolls for the party", () => {
  const healer = (ranks: number, more = {}) => ({ items: [{ use: "heal", ranks }], ...more });
  const party = { a: hurt(), b: healer(6), c: healer(20, { conditions: ["unconscious"] }) };
  const { creatures } = play(party, [rest({ to: ["b", "c"], tend: true, dice: [20] })], DEFINED);
  expect(creatures.a!.pools.hp!.value).toBe(31);
});

test("the most damaged attribute heals first, and the player may divide the pool another way", () => {
  expect(run(drained, rest()).creatures.a!.stats).toMatchObject({ strength: 9, dexterity: 8 });
  const { offers } = roll(worldOf({ a: drained }, DEFINED), rest()).rows[0]!;
  expect(offers.map(({ command }) => command)).toEqual([divide({ strength: 3, dexterity: 0 })]);
  const twice = run(drained, rest(), divide({ strength: 1, dexterity: 2 }), divide({ strength: 2, dexterity: 1 }));
  expect(twice.creatures.a!.stats).toMatchObject({ strength: 8, dexterity: 9 });
  expect(roll(worldOf({ a: drained }, DEFINED), rest({ healCheck: 26 })).rows[0]!.offers).toEqual([]);
});

test.each([
  [[divide({ strength: 1 })], /no recovery pool/],
  [[rest(), divide({ strength: 2, dexterity: 2 })], /4 points, and the pool holds 3/],
  [[rest(), divide({ dexterity: 3 })], /only 2 damage/],
  [[rest(), { do: "wait", hours: 1 }, divide({ dexterity: 2 })], /moved on/],
  [[rest(), divide({ dexterity: 2 }), { do: "undo", step: 0 }], /without it: step 1 \(Divide the recovery pool/],
])("what would upset the pool is refused: %#", (steps, why) => {
  expect(run(drained, ...steps).steps.at(-1)!.refused).toMatch(why);
});

test("a division and its rest are undone in turn", () => {
  const undone = run(drained, rest(), divide({ dexterity: 2 }), { do: "undo", step: 1 }, { do: "undo", step: 0 });
  expect(undone.creatures).toEqual(run(drained).creatures);
});
