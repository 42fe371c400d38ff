import { expect, test } from "vitest";
import { GameTable } from "../../game-table";
import { play, withBody, worldOf } from "../../harness";

const short = { do: "rest", who: "a", kind: "short" };
const long = { ...short, kind: "long" };
const hurt = withBody(1, 40);
const refusals = (creatures: Record<string, unknown>, ...steps: Record<string, unknown>[]) =>
  play(creatures, steps).steps.map(({ refused }) => refused !== undefined);

test.each([
  [1, 1, 1],
  [12, 1, 5],
  [14, 2, 6],
  [20, 2, 9],
  [22, 3, 10],
])("Resilience %i regains %i in a short rest, of %i in a day", (resilience, part, day) => {
  const gain = (...steps: (typeof short)[]) =>
    play({ a: { ...hurt, stats: { resilience } } }, steps).creatures.a!.pools.body!.value - 1;
  expect([gain(short), gain(short, long), gain(long)]).toEqual([part, day, day]);
});

test("Mind follows Judgment and Spirit follows Muse, and any rest clears Pain", () => {
  const a = { stats: { judgment: 14, muse: 6 }, pain: 9, pools: { mind: { value: 0 }, spirit: { value: 1 } } };
  expect(play({ a }, [long]).creatures.a).toMatchObject({
    pools: { mind: { value: 6 }, spirit: { value: 3 } },
    pain: 0,
    conditions: [],
  });
});

test("one short rest between long ones, and one long rest in 24 hours", () => {
  const wait = (hours: number) => ({ do: "wait", hours });
  expect(refusals({ a: {} }, short, short, long, short)).toEqual([false, true, false, false]);
  expect(refusals({ a: {} }, long, wait(15), long, wait(1), long)).toEqual([false, false, true, false, false]);
  expect(refusals({ a: {} }, long, { do: "undo", step: 0 }, long)).not.toContain(true);
  expect(refusals({ a: {} }, long, { ...long, anyway: true })).not.toContain(true);
});

test("the dying and the dead cannot rest, and the stable wake", () => {
  expect(refusals({ a: withBody(0, 15) }, long)).toEqual([true]);
  expect(refusals({ a: withBody(-9, 15) }, { ...long, anyway: true })).toEqual([true]);
  expect(play({ a: { ...withBody(-1, 15), conditions: ["stable"] } }, [long]).creatures.a!.conditions).toEqual([]);
});

test("uses come back with their own kind of rest", () => {
  const a = { items: [{ use: "gormandizer" }] };
  const cook = { do: "use", who: "a", with: "gormandizer" };
  expect(refusals({ a }, cook, short, cook, long, cook)).toEqual([false, false, true, false, false]);
});

test("a party's rest moves the clock once, passes over the dead, and is undone whole", () => {
  const table = new GameTable(worldOf({ a: hurt, b: hurt, c: withBody(-9, 15) }));
  const state = () => [table.world.now / 3600, ...["a", "b", "c"].map((id) => table.world.creature(id).health)];
  const rest = table.post({ do: "rest", kind: "long", to: ["a", "b", "c"] });
  expect(state()).toEqual([8, 5, 5, -9]);
  table.undo(rest);
  expect(state()).toEqual([0, 1, 1, -9]);
  expect(table.world.creature("a").source.marks).toEqual([]);
});

test("undo takes a rest's hour off a clock that has moved on, and a rest can leave the clock alone", () => {
  const table = new GameTable(worldOf({ a: hurt }));
  const hour = table.post(short);
  table.post({ do: "wait", hours: 2 });
  table.undo(hour);
  table.post({ ...long, clock: false });
  expect(table.world.now).toBe(2 * 3600);
});

test.each([
  [[], 1.9, true],
  [[], 2, false],
  [[{ use: "poison-damage" }], 0.4, true],
  [[{ use: "poison-damage" }], 0.5, false],
])("two hours of poison, with %j, after %d hours", (items, hours, poisoned) => {
  const dose = { do: "condition", to: ["a"], id: "poisoned", duration: { amount: 2, unit: "hours" } };
  const { creatures } = play({ a: { items } }, [dose, { do: "wait", hours }]);
  expect(creatures.a!.conditions.includes("poisoned")).toBe(poisoned);
});
