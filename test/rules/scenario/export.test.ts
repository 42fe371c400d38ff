import { syntheticItem, EXTRAS, GAMES, scenarioOf, World, type Command, type Outcome } from "@fourfold/rules";
import { playScenario, translatorOf } from "@fourfold/rules/scenario";
import { describe, expect, it } from "vitest";
import { logOf } from "../../../module/rules/scenario/log";
import { Session } from "../../../module/rules/scenario/session";
import { GameTable } from "../game-table";
import { library, roll, weapon, worldOf } from "../harness";
import { RandomPlay } from "../random-play";

const copied = (...card: Parameters<typeof scenarioOf>) => JSON.parse(JSON.stringify(scenarioOf(...card)));

/** The replay has the card's result, dice and reasons, and leaves the pools as applying the card would. */
function expectReplay(inputs: World, command: Command, outcome: Outcome) {
  const { result, log } = playScenario(copied(inputs, command, outcome.dice), library);
  const story = JSON.stringify(command);
  expect(result.error, story).toBeUndefined();
  expect(result.steps, story).toEqual([outcome.result]);
  const speaker = translatorOf(library, inputs.game.id, (id) => inputs.creatures.get(id)?.name ?? id);
  const onCard = logOf({ title: outcome.title, outcome, reports: [] }, 0, speaker);
  expect(log.slice(0, onCard.length), story).toEqual(onCard);
  const table = new GameTable(inputs);
  table.write((draft) =>
    draft.record({
      id: "card",
      command,
      creatures: [...inputs.creatures.keys()],
      world: inputs,
      outcome,
      appliedAtOnce: true,
    }),
  );
  for (const id of inputs.creatures.keys()) {
    const creature = table.world.creature(id);
    const pools = Object.fromEntries(
      inputs.vocabulary("pool").map((pool) => [pool, { value: creature.pool(pool).value }]),
    );
    expect(result.creatures, story).toMatchObject({ [id]: { pools, conditions: [...creature.conditions.keys()] } });
  }
}

describe("a card copied as a scenario", () => {
  it.each(GAMES.map(({ id }) => id))("replays to the same result, for any card of %s", (game) => {
    let replayed = 0;
    for (let seed = 1; seed <= 4; seed++) {
      const config = new RandomPlay({ game, extras: seed % 2 ? EXTRAS.map(({ id }) => id) : [] }, seed);
      for (let act = 0; act < 30; act++) config.act();
      for (const { played, ...step } of config.steps) {
        if (!("outcome" in played) || !played.outcome) continue;
        let { command, inputs } = step;
        while (typeof command.step === "number") ({ command, inputs } = config.steps[command.step]!);
        expectReplay(inputs, command, played.outcome);
        replayed++;
      }
    }
    expect(replayed).toBeGreaterThan(60);
  });

  it("keeps a nudge, its cost, an override and a changed Ruling", () => {
    const world = worldOf(
      { hero: { fortune: { luck: 3 } } },
      { game: "defined", extras: ["fortune"], rulings: { attackDie: 3 } },
    );
    const session = new Session(world, () => 9);
    const command = { do: "check", who: "hero", stat: "strength", target: 20, overrides: { hero: { success: true } } };
    session.play(command);
    const { outcome } = session.play({ do: "nudge", who: "hero", step: 0, die: 0, by: 2 }) as { outcome: Outcome };
    expectReplay(world, command, outcome);
    const scenario = copied(world, command, outcome.dice);
    expect(scenario.rulings).toEqual(world.config.rulings);
    expect(playScenario(scenario, library).result).toMatchObject({
      steps: [{ success: true, total: 11 }],
      creatures: { hero: { luck: 1 } },
    });
  });

  it("keeps a defence that was paid for with points and a reaction", () => {
    const world = worldOf({ hero: {}, foe: { items: [weapon("arm")] } }, { game: "affinity" });
    const session = new Session(world, (sides) => Math.min(sides, 12));
    const command = { do: "attack", who: "foe", to: ["hero"], with: "arm" };
    const [row] = (session.play(command) as { outcome: Outcome }).outcome.rows;
    const { outcome } = session.play({ ...row!.offers[0]!.command, step: 0 }) as { outcome: Outcome };
    expect(outcome.costs.map(({ kind }) => kind)).toContain("pool");
    expectReplay(world, command, outcome);
  });

  it("brings the world's own conditions, and leaves out another game's Rulings", () => {
    const { config, creatures } = worldOf({ hero: {} }, { rulings: { bonusOfAnotherGame: 2 } });
    const own = { ...syntheticItem("glum", "Glum", "homebrew", []), type: "condition" };
    const world = new World({ ...config, entries: [...config.entries, own] }, creatures, 600);
    const command = { do: "condition", to: ["hero"], id: "glum" };
    expectReplay(world, command, roll(world, command));
  });

  it("names what is wrong in one that was edited", () => {
    const scenario = copied(worldOf({ hero: {} }), { do: "check", who: "hero", stat: "strength" }, []);
    const errorOf = (changes: object) => playScenario({ ...scenario, ...changes }, library).result.error;
    const snapshot = { ...scenario.creatures.hero.snapshot, level: "high" };
    expect(errorOf({ creatures: { hero: { snapshot } } })).toBe(
      'creatures.hero.snapshot.level: "high" is not a number',
    );
    const rolled = [{ role: "test", owner: "hero", sides: 20, face: 21 }];
    expect(errorOf({ steps: [{ ...scenario.steps[0], rolled }] })).toBe("steps.0.rolled.0.face: a d20 has no face 21");
  });
});
