import { expect, it } from "vitest";
import { left, pools, run } from "./play";

const worn = {
  ...pools({ hp: [2, 21], sp: [1, 9], mp: [0, 10] }),
  stats: { might: 1 },
  statDamage: { might: 3 },
  conditions: ["winded", "drained", "cursed"],
};
const rest = (kind, more = {}) => ({ do: "rest", kind, ...more });
const wait = (hours) => ({ do: "wait", hours });
const refusals = (...steps) => run({ a: {} }, steps).steps.flatMap(({ refused }, index) => (refused ? index : []));

it.each([
  ["short", 1, [2, 5, 3], ["cursed", "drained", "winded"], -2],
  ["long", 8, [12, 9, 6], ["cursed", "drained"], -2],
  ["full", 24, [21, 9, 10], ["cursed"], 1],
])("a %s rest takes %i hours, and does what the Book lists", (kind, hours, restored, conditions, might) => {
  const { steps, creatures } = run({ a: worn }, [rest(kind)]);
  expect(steps[0].hours).toBe(hours);
  expect(left(creatures.a)).toEqual(restored);
  expect(creatures.a.conditions.toSorted()).toEqual(conditions);
  expect(creatures.a.stats).toMatchObject({ might });
  expect(run({ a: worn }, [rest(kind), { do: "undo", step: 0 }]).creatures.a).toEqual(run({ a: worn }, []).creatures.a);
});

it.each(["short", "long", "full"])("a %s rest cannot follow its like, however long the wait", (kind) => {
  const other = kind === "short" ? "long" : "short";
  expect(refusals(rest(kind), wait(99), rest(kind), rest(other), wait(2), rest(kind))).toEqual([2]);
});

it("rests are two hours apart, unless the GM overrules it", () => {
  expect(
    refusals(rest("short"), wait(1.99), rest("long"), wait(0.01), rest("long"), rest("long", { anyway: true })),
  ).toEqual([2]);
});

it("a short rest can be ruled to take half an hour", () => {
  expect(run({ a: {} }, [rest("short")], { shortRestHours: 0.5 }).steps[0].hours).toBe(0.5);
});

it("a long rest wakes one at 0 HP", () => {
  expect(run({ a: pools({ hp: [0, 10] }) }, [rest("long")]).creatures.a.conditions).toEqual([]);
});

it("the table can make one bout of a condition lasting", () => {
  const poison = { do: "condition", to: ["a"], id: "poisoned" };
  const lasting = [poison, { do: "span", id: "poisoned", span: "lasting" }];
  const after = (...steps) => run({ a: {} }, [...lasting, ...steps]).creatures.a.conditions;
  expect(after(rest("long"))).toEqual(["poisoned"]);
  expect(after(rest("full"))).toEqual([]);
  expect(after({ ...poison, active: false }, poison, rest("long"))).toEqual([]);
});
