import { describe, expect, it } from "vitest";
import { roll, say, worldOf } from "../../harness";
import { armed, play, swing } from "./helpers";

const game = "vorrengarde";
const offered = ({ rows }) => rows.flatMap(({ offers }) => offers.map(({ label }) => say(label, game)));

describe("forcing", () => {
  const force = (object, context: string[] = []) => ({
    do: "check",
    who: "a",
    stat: "strength",
    force: { object, context },
  });
  it.each([
    ["rotted-latch", [], 14],
    ["simple-door", [], 12],
    ["barred-door", [], 8],
    ["iron-bound-door", [], 6],
    ["stone-slab", [], 4],
    ["iron-gate", [], 2],
    ["simple-door", ["tool", "tool"], 14],
    ["simple-door", ["bad-footing"], 10],
    ["simple-door", ["braced"], 10],
  ])("%s with %j needs %i", (object, context, target) =>
    expect(play({ a: {} }, [force(object, context)]).steps[0].target).toBe(target),
  );

  it("offers the GM a strain after a miss by 5, which costs 1 on Strength", () => {
    const offers = (face) => roll(worldOf({ a: {} }, { game }), force("simple-door"), [face]).rows[0].offers;
    expect(offers(16)).toEqual([]);
    expect(offers(17)).toMatchObject([{ gmOnly: true }]);
    const { steps } = play({ a: {} }, [offers(17)[0].command, force("simple-door"), { do: "check", stat: "wisdom" }]);
    expect([steps[1].target, steps[2].target]).toEqual([11, 10]);
  });
});

describe("a contest", () => {
  it.each([
    [[12, 9], "a"],
    [[15, 9], null],
    [[16, 9], "b"],
  ])("of %j goes to %s, by margin", (dice, winner) => {
    const contest = { do: "contest", stat: "strength", to: ["b"], dice };
    expect(play({ a: { stats: { strength: 16 } }, b: {} }, [contest]).steps[0].winner).toBe(winner);
  });
});

describe("Study Target", () => {
  const study = (face = 1, view?) => ({ do: "study", to: ["b"], view, dice: [face] });
  const run = (steps, b = {}) => play({ a: armed(), b, c: {} }, steps);
  const [die, armor] = [{ exploit: "extra-die" }, { exploit: "ignore-armor" }];

  it.each([
    ["obvious", 12],
    [undefined, 10],
    ["chaotic-melee", 8],
    ["obscured", 6],
  ])("on one that is %s needs %i", (view, target) => expect(run([study(1, view)]).steps[0].target).toBe(target));

  it("gives one Exploit, which a miss or a plain hit does not spend", () => {
    const { steps } = run([study(), swing([2], die), swing([15, 1]), swing([15, 3, 4], die), swing([], die)]);
    expect(steps[3].damage).toBe(7);
    expect(steps[4]).toHaveProperty("refused");
  });

  it.each([
    [3, 16],
    [1, 15],
    [0, 13],
  ])("ignores 2 of a reduction of %i", (reduction, hp) =>
    expect(run([study(), swing([15, 5], armor)], { reduction }).creatures.b.pools.hp.value).toBe(hp),
  );

  it.each([
    ["after a failure", [study(11)], {}],
    ["on another target", [study()], { to: ["c"] }],
    ["an hour later", [study(), { do: "wait", hours: 1 }], {}],
    ["after the fight", [study(), { do: "endScene" }], {}],
  ])("gives none %s", (_, before, more) =>
    expect(run([...before, swing([], { ...die, ...more })]).steps.at(-1)).toHaveProperty("refused"),
  );

  it("is offered on the card of a hit", () => {
    const world = worldOf({ a: armed(), b: {} }, { game });
    const marks = [{ key: "exploit:b", data: { ends: 60 } }];
    const studied = world.with([{ ...world.creature("a").source, marks }]);
    const attack = { do: "attack", who: "a", with: "w", to: ["b"] };
    expect(offered(roll(studied, attack, [15, 3]))).toEqual([
      "Exploit: ignore 2 points of armor",
      "Exploit: one more weapon die",
    ]);
    expect(offered(roll(studied, attack, [2]))).toEqual([]);
    expect(offered(roll(studied, { ...attack, ...armor }, [15, 3]))).toEqual([]);
    expect(offered(roll(world, attack, [15, 3]))).toEqual([]);
  });
});

describe("Read the Moment", () => {
  it("is Wisdom at −2, and spends the round's reaction even when it fails", () => {
    const read = { do: "readMoment", dice: [9] };
    const { steps } = play({ a: {} }, [read, { do: "readMoment" }, { do: "wait", hours: 1 }, { ...read, dice: [8] }]);
    expect(steps).toMatchObject([
      { success: false, target: 8 },
      { refused: expect.any(String) },
      {},
      { success: true },
    ]);
  });

  it("offers an attack, a shove or a shout", () => {
    const world = worldOf({ a: armed({ name: "Axe" }), b: {} }, { game });
    const read = (face) => offered(roll(world, { do: "readMoment", who: "a", to: ["b"] }, [face]));
    expect([read(8), read(9)]).toEqual([["Axe", "Shove", "Shout"], []]);
  });

  it("needs sight", () =>
    expect(play({ a: { conditions: ["blind"] } }, [{ do: "readMoment" }]).steps[0]).toHaveProperty("refused"));
});

describe("Rally", () => {
  const left = (face, distance) =>
    play({ a: {}, b: { conditions: ["shaken", "rattled", "prone"] } }, [
      { do: "rally", to: ["b"], places: { b: { distance } }, dice: [face] },
    ]).creatures.b.conditions;
  it("ends minor fears within 10 ft", () => expect(left(10, 10)).toEqual(["prone"]));
  it("does nothing further off, or on a failure", () =>
    expect([left(10, 15).length, left(11, 5).length]).toEqual([3, 3]));
});
