import { asCopyOf, lastKnownTime, likelyTime, mentionsCreature, withTimesMoved } from "@fourfold/rules";
import { expect, test } from "vitest";
import { worldOf } from "../harness";

const DAY = 86_400;

function copied(lists, game = "realms") {
  const world = worldOf({ copy: {} }, { game });
  return asCopyOf(world, { ...world.creature("copy").source, ...lists }, "original");
}

test("a copy's records cover the copy alone, and one that covered only others is dropped", () => {
  const marks = [
    { key: "ward:self", covers: ["original"], data: { amount: 5 } },
    { key: "ward:shared", covers: ["ally", "original"], data: {} },
    { key: "ward:gift", covers: ["ally"], data: {} },
    { key: "ending:original", data: { keys: ["a"] } },
    { key: "rest:long", data: { from: 0, until: 1 } },
  ];
  expect(copied({ marks }).marks).toEqual([
    { key: "ward:self", covers: ["copy"], data: { amount: 5 } },
    { key: "ward:shared", covers: ["copy"], data: {} },
    { key: "ending:copy", data: { keys: ["a"] } },
    marks[4],
  ]);
  expect(marks.map((one) => mentionsCreature(one, "original"))).toEqual([true, true, true, true, false]);
});

test("what the original did to itself the copy did to itself, and a foe's curse stays the foe's", () => {
  const conditions = [
    { key: "a", id: "prone", cause: "original", until: { of: "original", moment: "end", from: 6 } },
    { key: "b", id: "poisoned", cause: "foe", until: { of: "foe", moment: "start" } },
  ];
  expect(copied({ conditions }).conditions).toEqual([
    { key: "a", id: "prone", cause: "copy", until: { of: "copy", moment: "end", from: 6 } },
    conditions[1],
  ]);
});

test.each([
  ["vorrengarde", "concentration"],
  ["affinity", "sustain:power"],
])("in %s a copy keeps what it keeps up itself, and loses what another does", (game, tag) => {
  const conditions = ["original", "ally"].map((cause) => ({ key: cause, id: "prone", cause, tags: [tag] }));
  expect(copied({ conditions }, game).conditions).toEqual([{ ...conditions[0], cause: "copy" }]);
});

const timed = (at: number) => ({
  conditions: [
    { key: "a", id: "prone", expires: at + 600, until: { of: "foe", moment: "end" as const, from: at } },
    { key: "b", id: "blind" },
  ],
  marks: [
    { key: "ward:a", data: { amount: 5, order: 1, expires: at + 60 } },
    { key: "spell:a", data: { ticks: 3, slot: 1, expires: at + 18 } },
    { key: "rest:long", data: { from: at - 900, until: at - 100 } },
    { key: "need:a", data: { at, earlier: [at - 20, at - 10] } },
    { key: "uses:a", data: { at } },
    { key: "reaction", data: { ready: at + 6 } },
    { key: "exploit:foe", data: { ends: at + 600, spent: false } },
    { key: "last-stand", data: { gone: 2, at } },
    { key: "recovery-pool", data: { pool: 2, until: at, damage: { strength: 3 }, healed: {} } },
    { key: "bought:axe", data: { paid: 100, step: 1, to: 12 } },
    { key: "unknown", data: { at: 7 } },
  ],
});

test("every stored time is moved, and no other number", () => {
  expect(withTimesMoved(timed(5000), -4999.5)).toEqual(timed(0.5));
});

test("an unrecorded time is guessed from what had happened, or else from what was to end", () => {
  expect(lastKnownTime(timed(5000))).toBe(5000);
  expect(likelyTime(timed(5000))).toBe(5000 + DAY);
  expect(likelyTime({ conditions: [{ key: "a", id: "prone", expires: 70 }], marks: [] })).toBe(70);
  expect(likelyTime({ conditions: [], marks: [] })).toBeUndefined();
});
