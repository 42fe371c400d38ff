import { EXTRAS } from "@fourfold/rules";
import { afterAll, beforeAll, expect, test } from "vitest";
import { SideBySide } from "../../../../../module/rules/core/history/side-by-side";
import { trait } from "../../../harness";
import { RandomChoices } from "../../../random-choices";
import { Trial } from "./trial";

/** Raise it for a longer hunt. One table, at the `LAW_SEED` of a fault, shows that fault in full. */
const TABLES = Number(process.env.LAW_TABLES ?? 16);
const FIRST_SEED = Number(process.env.LAW_SEED ?? 0);
const MOVES = 30;

const using = (...slugs: string[]) => slugs.map((use) => ({ use }));
const lucky = { ...trait("lucky", ...[1, 2, 3, 4, 5, 6].map((face) => ({ kind: "reroll", face }))), uses: "2" };

/** Beside its random gear, each creature has what is `given`, and the `favored` commands are pressed more often. */
const GAMES = [
  { game: "realms", given: { items: using("dawn-lance", "leaden-eyelids", "arrow") }, favored: ["buy"] },
  {
    game: "defined",
    given: {
      stats: { intelligence: 16 },
      pma: "intelligence",
      slots: [1, 1, 1, 1],
      items: [
        ...using("counterspell", "energy-spray", "renew", "shared-ward"),
        { id: "held", type: "spell", casting: "prepared" },
      ],
    },
    favored: ["prepare"],
  },
  {
    game: "vorrengarde",
    given: {
      stats: { intelligence: 15, wisdom: 15, charisma: 15 },
      items: using("binding-vines", "warding-word", "frost-fan"),
    },
    favored: ["concentrate"],
  },
  {
    game: "affinity",
    given: { items: using("frost", "stone", "rime-grip", "granite-skin", "leg-sweep") },
    favored: ["release"],
  },
];

/** What must come up, so that the test does not pass by never trying it. The last line needs a longer run. */
const COVERED = [
  ["attack", "cast", "rest", "ward", "startTurn", "edit", "offered save", "applied late", "override", "nudge"],
  ["undone", "row undone", "undo undone", "rewound", "rested on", "reproduces", "reproducesApply"],
  TABLES < 200 ? [] : ["buy", "prepare", "concentrate", "release", "cancelled", "reroll", "defend", "refused"],
].flat();

const happened = new Set<string>();
const note = (what: string) => happened.add(what);

// A step that the rules no longer reproduce keeps its result. Nothing here changes the rules, so that must never happen.
const CHECKS = { reproduces: SideBySide.prototype.reproduces, reproducesApply: SideBySide.prototype.reproducesApply };

beforeAll(() => {
  for (const [name, check] of Object.entries(CHECKS)) {
    SideBySide.prototype[name] = function (step, ...more) {
      note(name);
      return check.call(this, step, ...more) || expect.fail(`${name} is false for ${step.id}`);
    };
  }
});

afterAll(() => void Object.assign(SideBySide.prototype, CHECKS));

test(
  "every change to the past ends as if play had gone that way",
  () => {
    const faults: string[] = [];
    for (let seed = FIRST_SEED; seed < FIRST_SEED + TABLES; seed++) {
      const { game, given, favored } = GAMES[seed % GAMES.length];
      const random = new RandomChoices(seed);
      const extras = EXTRAS.map(({ id }) => id).filter(() => random.roll(3) > 1);
      const luck = extras.includes("fortune") && { fortune: { luck: 6 } };
      const start = random.world({ game, extras }, { ...given, ...luck, items: [...given.items, lucky] });
      const trial = new Trial(start, random, ["attack", "cast", "cast", "rest", "ward", ...favored], note);
      try {
        for (let move = 0; move < MOVES; move++) {
          if (move < MOVES / 2 || random.roll(2) === 1) trial.act();
          else trial.takeBack();
        }
      } catch (error) {
        if (TABLES === 1) throw error;
        faults.push(`LAW_TABLES=1 LAW_SEED=${seed}: ${error.message}`);
      }
    }
    expect(faults).toEqual([]);
    if (TABLES > 1) expect(COVERED.filter((what) => !happened.has(what))).toEqual([]);
  },
  60_000 + 1000 * TABLES,
);
