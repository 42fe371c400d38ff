import { describeTick, GAMES, groupsOf, lineUp, makeMove, NEW_FIGHT, reorder, seat, type Move } from "@fourfold/rules";
import { expect, test } from "vitest";
import { errorOf, say, worldOf } from "../harness";
import { fightIn, foe, hero, next } from "./table";

const FIVE = [hero("a", 18), hero("b", 9), hero("c", 4), foe("x", 12), foe("y", 12)];
const after = (...moves: Move[]) => fightIn("beats", FIVE, moves);
const swap = (id: string, other: string): Move => ({ do: "swap", id, other });
const agreed = [swap("a", "b"), swap("b", "a")];
const round = [next, next, next, next, next];
const ambush = (side: Move["ambush"]): Move => ({ do: "next", ambush: side });

test.each(GAMES.map(({ id }) => id))("in %s everyone has a beat of their own", (game) => {
  expect(fightIn("beats", FIVE, [next, ...round], game)).toMatchObject({ order: "a x y b c", round: "Round 2" });
});

test("the quickest enemy settles the group's tie", () => {
  const tied = [hero("a", 12, { tieBreak: 2 }), foe("x", 12), foe("y", 12, { tieBreak: 3 })];
  expect(fightIn("beats", tied, [next]).order).toBe("x y a");
});

test("only the ambushers act in the surprise round, and round 1 follows it", () => {
  expect(after(ambush("enemies"))).toMatchObject({
    round: "Surprise round",
    keys: expect.not.arrayContaining(["a/0/start"]),
  });
  expect(after(ambush("enemies"), next, next)).toMatchObject({ order: "a x y b c", round: "Round 1" });
  expect(after(ambush("party"), next, next)).toMatchObject({ order: "c a x y b", round: "Surprise round" });
  expect(errorOf(() => after(next, ambush("party")))).toMatch(/opens a fight/);
  expect(errorOf(() => fightIn("beats", [hero("a", 1)], [ambush("enemies")]))).toMatch(/someone to act/);
});

test("a swap takes both, and lasts", () => {
  expect(after(next, swap("a", "b"), ...round).order).toBe("a x y b c");
  const swapped = after(next, ...agreed);
  expect(swapped).toMatchObject({ order: "b x y a c", fight: { swaps: [] } });
  expect(swapped.fight.slots.find(({ members }) => members[0] === "b")!.initiative).toBe(18);
  const later = after(next, ...agreed, ...round);
  expect(later).toMatchObject({ order: "b x y a c", round: "Round 2" });
  expect(later.keys.filter((key) => key.startsWith("a/"))).toEqual(["a/0/start", "a/0/end"]);
});

test("one agreed after anyone has acted waits for the next round, so nobody acts twice", () => {
  expect(after(next, next, ...agreed).order).toBe("x y b c a");
  expect(after(next, next, ...agreed, next, next, next, next)).toMatchObject({ order: "b x y a c", round: "Round 2" });
  expect(after(next, swap("a", "b"), { ...swap("b", "a"), underway: true }).order).toBe("a x y b c");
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
])("%j is refused", (moves, why) => expect(errorOf(() => after(...moves))).toMatch(why));

test("the enemies share a roll, and a beat only by the Ruling, which can change in mid-fight", () => {
  const [own, shared] = [false, true].map((enemyBeat) => worldOf({}, { order: "beats", rulings: { enemyBeat } }));
  expect(groupsOf(FIVE, own!).map(({ length }) => length)).toEqual([1, 1, 1, 2]);
  const places = (fight) => lineUp(fight, FIVE).map(({ members, at }) => `${members.join("+")}@${at}`);
  const inTurn = (turns: number) =>
    Array.from({ length: turns }).reduce(
      (fight: typeof NEW_FIGHT) => makeMove(fight, FIVE, next, shared!).fight,
      NEW_FIGHT,
    );
  expect(places(inTurn(2))).toEqual(["x+y@0", "b@0", "c@0", "a@1"]);
  expect(seat(inTurn(2), FIVE, own!).current).toBe("x:12");
  expect(places(seat(inTurn(3), FIVE, own!))).toEqual(["b@0", "c@0", "a@1", "x@1", "y@1"]);
});

test("a change of order in round 2 resumes at round 3, after a surprise round too", () => {
  const [beats, individual] = ["beats", "individual"].map((order) => worldOf({}, { order }).config.order);
  for (const opening of [[next], [ambush("enemies"), next, next]]) {
    const before = after(...opening, ...round, next);
    const paused = reorder(before.fight, beats!, individual!);
    expect([before.round, say(describeTick(paused, individual!, paused.now))]).toEqual(["Round 2", "Round 3"]);
  }
});
