import { lineUp, makeMove, NEW_FIGHT, type Move, type TimeEvent } from "@fourfold/rules";
import { expect, test } from "vitest";
import { errorOf, play, say, worldOf } from "../harness";

const world = worldOf({}, { game: "defined" });
const fighter = (id: string, initiative: number, tieBreak = 10) => ({
  id,
  kind: "orc",
  side: "enemies" as const,
  lead: 0,
  initiative,
  tieBreak,
  out: false,
  keeps: 0,
});
const THREE = [fighter("c", 4, 99), fighter("b", 12), fighter("a", 12, 14)];
const next: Move = { do: "next" };

function after(moves: Move[], fighters = THREE) {
  let fight = NEW_FIGHT;
  const events: TimeEvent[] = [];
  for (const move of [next, ...moves]) {
    const made = makeMove(fight, fighters, move, world);
    fight = made.fight;
    events.push(...made.events);
  }
  const order = lineUp(fight, fighters).map(({ members, name }) => name ?? members.join());
  return { order: order.join(" "), round: say(world.config.order.describe(fight.now)), events };
}

test("initiative is d20 + Dexterity", () => {
  const steps = [{ do: "initiative", who: "a", dice: [2] }];
  expect(play({ a: { stats: { dexterity: 4 } } }, steps, { game: "defined" }).steps[0]!.total).toBe(-1);
});

test("each acts alone from the highest down, and a round's 10 seconds pass turn by turn", () => {
  expect(after([])).toMatchObject({ order: "a b c", round: "Round 1" });
  const second = after([next, next, next]);
  expect(second).toMatchObject({ order: "a b c", round: "Round 2" });
  expect(second.events.filter((event) => "seconds" in event)).toMatchObject([
    { seconds: 3 },
    { seconds: 3 },
    { seconds: 4 },
  ]);
});

test("one who delays keeps its new place, and its turn starts once", () => {
  const delayed = after([{ do: "wait" }, next]);
  expect(delayed.order).toBe("a c b");
  expect(delayed.events.filter(({ key }) => key.startsWith("a/"))).toHaveLength(1);
  expect(after([{ do: "wait" }, next, next, next])).toMatchObject({ order: "b a c", round: "Round 2" });
  expect(errorOf(() => after([{ do: "wait" }], [fighter("a", 1)]))).toMatch(/Nobody else/);
});

test("an event comes as its round ends", () => {
  expect(after([{ do: "event", name: "fire", ticks: 0 }, next]).order).toBe("b c fire a");
});
