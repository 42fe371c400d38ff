import {
  EVERY_RULING,
  isOpenRuling,
  makeMove,
  NEW_FIGHT,
  readRuling,
  reorder,
  text,
  TURN_ORDERS,
  view,
  type Fighter,
} from "@fourfold/rules";
import { describe, expect, it, test } from "vitest";
import { GameTable } from "../game-table";
import { errorOf, library, play, roll, say, weapon, withBody, worldOf } from "../harness";

test("every Ruling has an id of its own, its words, and a default that it takes", () => {
  const ids = EVERY_RULING.map(({ id }) => id);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
  const worded = Object.keys(library.words).flatMap((key) => /^ruling\.(.+)\.gap$/.exec(key)?.[1] ?? []);
  expect(worded.toSorted()).toEqual(ids.toSorted());
  for (const id of ids) expect(say(text(`ruling.${id}.name`))).not.toBe("");
  for (const one of EVERY_RULING.filter(isOpenRuling))
    expect(readRuling(one, one.field.initial)).toBe(one.field.initial);
});

test.each([
  ["100 / (@sum - 30)", "divide only by a fixed number"],
  ["@sum * 1000000", "a number past"],
  ["@sum / 0", "divides by zero"],
  ["1d6", "cannot roll dice"],
])("the formula %s, which would fail for some creature, is refused", (poolMax, why) => {
  expect(errorOf(() => worldOf({}, { rulings: { poolMax } }).rulingById("poolMax"))).toContain(why);
});

test("a scenario sets the order, and names a bad one", () => {
  const steps = [{ do: "initiative", who: "a", dice: [7] }];
  expect(play({ a: {} }, steps).steps[0]).toEqual({ total: 7 });
  expect(() => play({ a: {} }, steps, { order: "sides" })).toThrow("a d6 has no face 7");
  expect(() => play({}, [], { order: "chaos" })).toThrow(/order: .*chaos/);
});

describe("a card", () => {
  const attack = { do: "attack", who: "a", to: ["b"], with: "w" };
  const outcomeWith = (rulings, command = {}, b = {}) =>
    roll(worldOf({ a: { items: [weapon("w")] }, b }, { rulings }), { ...attack, ...command }, { seed: 3 });
  const said = ({ remarks }) => remarks.filter(({ changed }) => changed).map(({ label }) => say(label));

  it("names the changed Rulings that it used, and no other", () => {
    const rulings = { dimAttack: -4, fallDie: 8, untrained: true };
    expect(said(outcomeWith(rulings, { light: "dim" }))).toEqual(["Attacks in dim light: −4 in place of −2"]);
    expect(said(outcomeWith(rulings))).toEqual([]);
  });

  it("names one that was switched off, though no reason cites it", () => {
    expect(said(outcomeWith({ darkAttack: false }, { light: "dark" }))).toEqual([
      "Attacks in the dark: off in place of on",
    ]);
  });

  it("names the angle of a cone that picked its targets", () => {
    const zone = { form: "cone", x: 0, y: 0, length: 300, direction: 0, spread: 90, scene: "here" };
    const outcome = outcomeWith({ coneAngle: 75, lineWidth: 10 }, { area: { shape: "cone", size: 15 }, zone });
    expect(said(outcome)).toEqual([expect.stringContaining(": 75 in place of")]);
  });

  it("does not give away the trait of an NPC", () => {
    const outcome = outcomeWith(
      { protection: 3 },
      {},
      { npc: true, items: [{ use: "wound-damage", grade: "protection" }] },
    );
    expect(said(outcome)).toEqual(["Protection: 3 in place of 1"]);
    expect(said(view(outcome, (id) => id === "a"))).toEqual([]);
  });

  it("names one that counts only as it is applied", () => {
    const b = { npc: true, pools: { hp: withBody(5).pools.body } };
    const table = new GameTable(worldOf({ b }, { game: "defined", rulings: { npcsDie: false } }));
    const card = table.post({ do: "damage", to: ["b"], parts: [{ amount: 5 }] });
    expect(said(table.reportsOf(card)[0]!)).toEqual([expect.stringMatching(/^House ruling, .*off in place of on/)]);
  });
});

const PAIRS = TURN_ORDERS.flatMap((from) => TURN_ORDERS.filter((to) => to !== from).map((to) => [from.id, to.id]));

test.each(PAIRS)("a fight that goes from %s to %s tells nothing twice, and keeps the GM's event", (from, to) => {
  const [first, second] = [worldOf({}, { order: from }), worldOf({}, { order: to })];
  const fighters = (["party", "enemies"] as const).map((side, index): Fighter => ({
    id: side,
    side,
    initiative: 5 - index,
    lead: 0,
    tieBreak: 0,
    out: false,
    keeps: 0,
  }));
  let fight = NEW_FIGHT;
  const told = [];
  const advance = (world, turns: number) => {
    for (let turn = 0; turn < turns; turn++) {
      const made = makeMove(fight, fighters, { do: "next" }, world);
      fight = made.fight;
      told.push(...made.events);
    }
  };
  advance(first, 3);
  ({ fight } = makeMove(fight, fighters, { do: "event", name: "Flood", ticks: 90 }, first));
  fight = reorder(fight, first.config.order, second.config.order);
  const [flood] = fight.slots;
  expect((flood!.at - fight.now) * second.config.order.secondsPerTick).toBeGreaterThanOrEqual(
    90 * first.config.order.secondsPerTick,
  );
  advance(second, 4);
  expect(new Set(told.map(({ key }) => key)).size).toBe(told.length);
  const moments = told.flatMap((event) => (event.fighter === "party" ? event.moment : []));
  expect(moments).toEqual(["start", "end", "start", "end", "start", "end"]);
});
