import { EXTRAS, GAMES, TURN_ORDERS, view, type World } from "@fourfold/rules";
import { expect, test } from "vitest";
import { logOf } from "../../module/rules/scenario/log";
import { translatorOf } from "@fourfold/rules/scenario";
import { library, play } from "./harness";
import { RandomPlay } from "./random-play";

const ACTS = 5;

const subsetsOf = (ids: string[]) =>
  ids.reduce<string[][]>((sets, id) => sets.flatMap((set) => [set, [...set, id]]), [[]]);

/** A counter at 0 is the same as none, and so is a pool with nothing stored. */
const stateOf = ({ creatures, now }: World) => ({
  now,
  creatures: [...creatures.values()].map(({ items: _items, counters, pools, ...rest }) => ({
    ...rest,
    counters: Object.fromEntries(Object.entries(counters).filter(([, count]) => count)),
    pools: Object.fromEntries(Object.entries(pools).filter(([, { value, max }]) => (value ?? max) !== null)),
  })),
});

const outOfBounds = (world: World) =>
  [...world.creatures.values()].flatMap(({ id, pools }) =>
    Object.keys(world.game.pools).filter((pool) => {
      const creature = world.creature(id);
      const { value, max } = creature.pool(pool);
      // A maximum that has fallen leaves the stored value above it, so only the floor holds for that.
      return (
        !Number.isInteger(value) ||
        value > max.total ||
        Math.min(value, pools[pool]?.value ?? 0) < creature.pool(pool).min
      );
    }),
  );

const COMBINATIONS = GAMES.flatMap((game) => TURN_ORDERS.map((order) => [game.id, order.id, game] as const));

test.each(COMBINATIONS)(
  "random play of %s on %s stays in bounds and undoes, with any extras",
  (game, order, { extras: own }) => {
    const speaker = translatorOf(library, game);
    const borrowed = subsetsOf(EXTRAS.map(({ id }) => id).filter((id) => !own.includes(id)));
    let taken = 0;
    const moved = new Set<string>();
    for (const [index, extras] of borrowed.entries()) {
      const seed = 100 * COMBINATIONS.findIndex(([one, other]) => one === game && other === order) + index;
      const config = new RandomPlay({ game, order, extras }, seed);
      const { session, steps } = config;
      const story = () => `seed ${seed}, [${extras.join()}]: ${JSON.stringify(steps.map(({ command }) => command))}`;
      // A game with few extras to borrow has few tables, and plays longer at each.
      for (let act = 0; act < ACTS * Math.max(1, 4 / borrowed.length); act++) {
        config.act();
        expect(outOfBounds(session.world), story()).toEqual([]);
      }
      for (const [step, { command, played }] of [...steps.entries()].toReversed()) {
        // Putting it into words finds any that are missing.
        logOf(played, step, speaker);
        if ("refused" in played || "step" in command) continue;
        view(played.outcome!, () => false);
        taken += 1;
        const undone = session.play({ do: "undo", step });
        if ("refused" in undone)
          expect(undone.refused, `step ${step} of ${story()}`).toEqual({ key: "refusal.notApplied" });
      }
      expect(stateOf(session.world), story()).toEqual(stateOf(config.start));
      for (const move of config.moved) moved.add(move);
    }
    expect(taken).toBeGreaterThan((ACTS * borrowed.length) / 2);
    expect(moved.size, "kinds of tracker move").toBeGreaterThan(2);
  },
  60_000,
);

test("Luck on a spell that has taken hold leaves its effect in place", () => {
  const mage = { stats: { intelligence: 14, wisdom: 14 }, fortune: { luck: 3 }, items: [{ use: "warding-word" }] };
  const cast = { do: "cast", who: "mage", with: "warding-word", to: ["ally"], dice: [5] };
  const { steps, creatures } = play({ mage, ally: {} }, [cast, { do: "nudge", who: "mage", step: 0, die: 0, by: -1 }], {
    game: "vorrengarde",
  });
  expect(steps[1]).toMatchObject({ success: true, total: 4 });
  expect(creatures.ally!.conditions).toContain("warded");
});

test("undoing a level gives back a stat that was below 0", () => {
  const steps = [
    { do: "levelUp", who: "a", stat: "might" },
    { do: "undo", step: 0 },
  ];
  const mightAfter = (some) => play({ a: { stats: { might: -2 } } }, some, { game: "affinity" }).creatures.a!.stats;
  expect(mightAfter(steps.slice(0, 1))).toMatchObject({ might: -1 });
  expect(mightAfter(steps)).toMatchObject({ might: -2 });
});

test("a level is not undone while its skill points are spent", () => {
  const spend = { do: "train", who: "a", skill: "heal", ranks: 8 };
  const steps = [
    { do: "levelUp", who: "a" },
    spend,
    { do: "undo", step: 0 },
    { do: "undo", step: 1 },
    { do: "undo", step: 0 },
  ];
  const refusals = play({ a: {} }, steps, { game: "defined" }).steps.map(({ refused }) => refused);
  expect(refusals).toEqual([
    undefined,
    undefined,
    expect.stringContaining("step 1 (Ranks in Heal)"),
    undefined,
    undefined,
  ]);
});
