import {
  actionTaken,
  fighterOf,
  hasGivenUp,
  lineUp,
  makeMove,
  NEW_FIGHT,
  type Fighter,
  type Move,
} from "@fourfold/rules";
import fc from "fast-check";
import { expect, test } from "vitest";
import { GameTable } from "../game-table";
import { errorOf, play, roll, SEEDED, weapon, worldOf } from "../harness";
import { probeAll } from "../traits/probe";
import { TURN_PROBES } from "../traits/turn-probes";

probeAll(TURN_PROBES);

const fighter = (id: string, initiative: number | null, more = {}): Fighter => ({
  id,
  initiative,
  side: "party",
  lead: 0,
  tieBreak: 10,
  out: false,
  keeps: 0,
  ...more,
});

function begin(fighters: Fighter[], rulings = {}) {
  const world = worldOf({}, { rulings });
  const config = {
    fight: NEW_FIGHT,
    keys: [] as string[],
    seconds: 0,
    /** Gives who is up, and at which count. */
    move(move: Move = { do: "next" }) {
      const { fight, events } = makeMove(config.fight, fighters, move, world);
      config.fight = fight;
      config.keys.push(...events.map(({ key }) => key));
      for (const event of events) config.seconds += "seconds" in event ? event.seconds : 0;
      const { kind, name, members } = lineUp(fight, fighters)[0]!;
      return `${name ?? members.join("+")}${kind === "movement" ? " moves" : ""}@${fight.now}`;
    },
    run: (turns: number) => Array.from({ length: turns }, () => config.move()),
  };
  return config;
}
const pair = () => [fighter("a", 12), fighter("b", 9)];

test("the highest acts at 0, the others as much later as they rolled less, and each again 10 counts on", () => {
  const config = begin([
    fighter("slow", 9),
    fighter("a", 12),
    fighter("agile", 9, { tieBreak: 11 }),
    fighter("unrolled", null),
  ]);
  expect(config.run(5)).toEqual(["a@0", "agile@3", "slow@3", "a@10", "agile@13"]);
  expect(config.seconds).toBe(13);
  expect(config.keys.slice(0, 4)).toEqual(["a/0/start", "a/0/end", "tick/3", "agile/0/start"]);
});

test("NPCs of one kind share a slot unless the Ruling says not, and the dead are skipped", () => {
  const crowd = () => [fighter("a", 5), ...["g", "h"].map((id) => fighter(id, 7, { kind: "goblin" }))];
  expect(begin(crowd(), { groupNpcs: false }).run(3)).toEqual(["g@0", "h@0", "a@2"]);
  const fighters = crowd();
  const config = begin(fighters);
  expect(config.run(2)).toEqual(["g+h@0", "a@2"]);
  fighters[1]!.out = true;
  config.move();
  expect(config.keys.slice(-2)).toEqual(["tick/10", "h/1/start"]);
  fighters[2]!.out = true;
  expect(config.run(2)).toEqual(["a@12", "a@22"]);
  fighters[1]!.out = false;
  expect(config.move()).toBe("g+h@22");
});

test("one who joins late counts from now, and play goes on when the one who is up leaves", () => {
  const fighters = pair();
  const config = begin(fighters);
  config.run(2);
  fighters.splice(1, 1, fighter("late", 10));
  expect(config.run(2)).toEqual(["late@5", "a@10"]);
});

test("waiting puts off a turn without starting it twice, and a cool-down can be another", () => {
  const config = begin(pair());
  config.move();
  expect([config.move({ do: "wait", ticks: 4 }), config.move(), config.move({ do: "next", ticks: 2 })]).toEqual([
    "b@3",
    "a@4",
    "a@6",
  ]);
  expect(config.keys.filter((key) => key.startsWith("a"))).toEqual(["a/0/start", "a/0/end", "a/1/start"]);
  expect(errorOf(() => config.move({ do: "wait", ticks: 0 }))).toMatch(/1 count or more/);
  expect(errorOf(() => config.move({ do: "wait", ticks: -1 }))).toMatch(/ticks/);
});

test("movement and events come up once, and start no turn", () => {
  const config = begin(pair());
  config.move();
  config.move({ do: "movement" });
  config.move({ do: "event", name: "Roof", ticks: 3 });
  expect(config.run(6)).toEqual(["b@3", "Roof@3", "a moves@5", "a@10", "b@13", "a@20"]);
  expect(config.keys.filter((key) => /^a.*start/.test(key))).toHaveLength(3);
  expect(errorOf(() => config.move({ do: "event", name: " ", ticks: 1 }))).toMatch(/needs a name/);
});

test("a creature gives up one movement a turn", () => {
  const config = begin(pair());
  config.move();
  expect(errorOf(() => config.move({ do: "handle", id: "b" }))).toMatch(/no movement/);
  config.move({ do: "handle", id: "a" });
  expect(errorOf(() => config.move({ do: "handle", id: "a" }))).toMatch(/already/);
  config.move();
  expect(hasGivenUp(config.fight, "a")).toBe(true);
  config.move();
  expect(hasGivenUp(config.fight, "a")).toBe(false);
});

test("however play goes, no event comes twice and the clock keeps pace with the count", () => {
  const moves = fc.array(fc.constantFrom<Move>({ do: "next" }, { do: "wait", ticks: 4 }, { do: "next", ticks: 1 }));
  const holds = (list: Move[]) => {
    const config = begin(pair());
    for (const move of [{ do: "next" } as const, ...list]) config.move(move);
    expect(config.keys).toEqual([...new Set(config.keys)]);
    expect(config.seconds).toBe(config.fight.now);
  };
  fc.assert(fc.property(moves, holds), SEEDED);
});

test("the order reads Agility, Combat Reflexes and an item's cool-down from the creature", () => {
  const items = [
    { use: "combat-reflexes" },
    weapon("maul", { rules: [{ kind: "coolDown", counts: "14" }] }),
    weapon("knife"),
  ];
  const creature = worldOf({ a: { stats: { agility: 13 }, items } }).creature("a");
  expect(fighterOf(creature)).toMatchObject({ lead: 2, tieBreak: 13, out: false, keeps: 10 });
  const coolDown = (item) => actionTaken(creature, { do: "attack", with: item }, item).coolDown;
  expect([coolDown("maul"), coolDown("knife")]).toEqual([14, 10]);
});

test("initiative keeps the better die with advantage, and the worse with disadvantage", () => {
  const steps = ["advantage", "disadvantage"].map((edge) => ({
    do: "initiative",
    who: "a",
    [edge]: true,
    dice: [3, 9],
  }));
  expect(play({ a: { stats: { agility: 14 } } }, steps).steps.map(({ total }) => total)).toEqual([11, 5]);
});

const TURNS = [
  ["endTurn", "a"],
  ["startTurn", "b"],
  ["endTurn", "b"],
  ["startTurn", "a"],
  ["endTurn", "a"],
] as const;

test.each([
  ["bearer-start", 1],
  ["bearer-end", 2],
  ["cause-start", 3],
  ["cause-end", 4],
])("a condition given in a's turn until %s outlasts %i moments", (until, moments) => {
  const table = new GameTable(worldOf({ a: {}, b: {} }));
  table.post({ do: "condition", who: "a", to: ["b"], id: "blind", until });
  const borne = TURNS.map(([name, who]) => {
    table.post({ do: name, who });
    return table.world.creature("b").is("blind");
  });
  expect(borne).toEqual(TURNS.map((_, index) => index < moments));
  expect(table.world.creature("b").source.marks).toEqual([]);
});

test("a rider can last until a turn, with or without a save", () => {
  for (const save of [undefined, "resilience"]) {
    const rules = [{ kind: "rider", condition: "blind", until: "cause-start", save }];
    const table = new GameTable(worldOf({ a: { items: [weapon("sand", { attackDice: 1, rules })] }, b: {} }));
    const swing = { do: "attack", who: "a", to: ["b"], with: "sand" };
    const [offer] = roll(table.world, swing, [15]).rows[0]!.offers;
    table.post(swing, [15]);
    if (save) table.post(offer!.command, [2]);
    expect(table.world.creature("b").is("blind")).toBe(true);
    table.post({ do: "startTurn", who: "a" });
    expect(table.world.creature("b").is("blind")).toBe(false);
  }
});
