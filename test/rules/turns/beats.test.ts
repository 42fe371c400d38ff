import { GAMES, seat, type Move } from "@fourfold/rules";
import { expect, test } from "vitest";
import { complaintOf, worldOf } from "../harness";
import { fightIn, foe, hero, next } from "./table";

const FIVE = [hero("a", 18), hero("b", 9), hero("c", 4), foe("x", 12), foe("y", 12)];
const after = (...moves: Move[]) => fightIn("beats", FIVE, moves);
const swap = (id: string, other: string): Move => ({ do: "swap", id, other });
const agreed = [swap("a", "b"), swap("b", "a")];
const round = [next, next, next, next];
const ambush = (side: Move["ambush"]): Move => ({ do: "next", ambush: side });

test.each(GAMES.map(({ id }) => id))("in %s each player has a beat and the enemies share one", (game) => {
  expect(fightIn("beats", FIVE, [next, ...round], game)).toMatchObject({ order: "a x+y b c", round: "Round 2" });
});

test("the quickest enemy settles the group's tie", () => {
  const tied = [hero("a", 12, { tieBreak: 2 }), foe("x", 12), foe("y", 12, { tieBreak: 3 })];
  expect(fightIn("beats", tied, [next]).order).toBe("x+y a");
});

test("only the ambushers act in the surprise round, and round 1 follows it", () => {
  expect(after(ambush("enemies"))).toMatchObject({
    round: "Surprise round",
    keys: expect.not.arrayContaining(["a/0/start"]),
  });
  expect(after(ambush("enemies"), next)).toMatchObject({ order: "a x+y b c", round: "Round 1" });
  expect(after(ambush("party"), next, next)).toMatchObject({ order: "c a x+y b", round: "Surprise round" });
  expect(complaintOf(() => after(next, ambush("party")))).toMatch(/opens a fight/);
  expect(complaintOf(() => fightIn("beats", [hero("a", 1)], [ambush("enemies")]))).toMatch(/someone to act/);
});

test("a swap takes both, and lasts", () => {
  expect(after(next, swap("a", "b"), ...round).order).toBe("a x+y b c");
  const swapped = after(next, ...agreed);
  expect(swapped).toMatchObject({ order: "b x+y a c", fight: { swaps: [] } });
  expect(swapped.fight.slots.find(({ members }) => members[0] === "b")!.initiative).toBe(18);
  const later = after(next, ...agreed, ...round);
  expect(later).toMatchObject({ order: "b x+y a c", round: "Round 2" });
  expect(later.keys.filter((key) => key.startsWith("a/"))).toEqual(["a/0/start", "a/0/end"]);
  expect(after(next, ...agreed, { do: "back" }).order).toBe("a x+y b c");
});

test("one agreed after anyone has acted waits for the next round, so nobody acts twice", () => {
  expect(after(next, next, ...agreed).order).toBe("x+y b c a");
  expect(after(next, next, ...agreed, next, next, next)).toMatchObject({ order: "b x+y a c", round: "Round 2" });
  expect(after(next, swap("a", "b"), { ...swap("b", "a"), underway: true }).order).toBe("a x+y b c");
});

test("two who rolled alike can swap", () => {
  expect(fightIn("beats", [hero("a", 7), hero("b", 7)], [next, ...agreed]).order).toBe("b a");
});

test("either can call a swap off, and it lapses when one leaves", () => {
  for (const id of ["a", "b"]) expect(after(next, swap("a", "b"), { do: "unswap", id }).fight.swaps).toEqual([]);
  expect(seat(after(next, swap("a", "b")).fight, FIVE.slice(1), worldOf({}, { order: "beats" })).swaps).toEqual([]);
});

test.each<[Move[], RegExp]>([
  [[ambush("party"), swap("a", "b")], /during a surprise round/],
  [[next, swap("a", "x")], /two of the party/],
  [[next, swap("a", "a")], /two of the party/],
  [[next, swap("a", "nobody")], /two of the party/],
  [[next, swap("a", "b"), swap("c", "b")], /another swap/],
  [[next, swap("a", "b"), swap("a", "b")], /another swap/],
  [[next, { do: "wait" }], /only by a swap/],
])("%j is refused", (moves, why) => expect(complaintOf(() => after(...moves))).toMatch(why));
