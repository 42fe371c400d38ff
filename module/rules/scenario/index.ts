import { diceShown } from "../core/rolls/dice";
import { seeded } from "../core/rolls/seeded";
import { attempt, BadInput, pathTo, UserError, within } from "../core/values/errors";
import { decimal, initially, integer, json, listOf, optional, plainText, recordOf } from "../core/values/fields";
import { isObject, readFields } from "../core/values/read";
import { phrase, text, type Json, type Translator } from "../core/values/text";
import { entriesOf, type Entry } from "../core/world/item";
import type { PreparedCreature } from "../core/world/prepared-creature";
import { World } from "../core/world/world";
import { configureRules, DEFAULT_GAME, EVERY_SUBSYSTEM } from "../registry";
import { readCreature } from "./creatures";
import { logOf } from "./log";
import { Session } from "./session";
import { checkDepth, checkTexts } from "./shape";
import { ITEM, readSnapshot } from "./snapshot";

export { readCreature };

const SCENARIO_FIELDS = {
  game: initially(DEFAULT_GAME.id, plainText()),
  extras: listOf(plainText()),
  order: optional(plainText()),
  rulings: recordOf(json()),
  seed: initially(1, integer(-(2 ** 31), 2 ** 32)),
  now: initially(0, decimal(-Infinity, Infinity)),
  homebrew: listOf(ITEM),
  creatures: recordOf(json()),
  steps: listOf(json(), 10_000),
};

/** The most dice in one scenario. Limited because every step's dice are kept for the log. */
const MOST_DICE = 500_000;

export interface Library {
  catalogue: readonly Entry[];
  /** Translations by dotted key, without the `FOURFOLD.` prefix. */
  words: Readonly<Record<string, string>>;
}

export interface PlayedScenario {
  /** `{steps, creatures, wards}`, or `{error}`. */
  result: Record<string, Json>;
  log: string[];
}

export const translatorOf = (
  { words }: Pick<Library, "words">,
  game: string = "",
  nameOf: Translator["nameOf"] = String,
): Translator => ({
  game,
  nameOf,
  has: (key) => Object.hasOwn(words, key),
  translate(key) {
    const found = words[key];
    if (found === undefined) throw new Error(`No translation for ${key}`);
    return found;
  },
});

function summarize(creature: PreparedCreature): Json {
  const { world } = creature;
  const counters = world.rulesets.flatMap((ruleset) => ruleset.counters);
  return {
    pools: Object.fromEntries(
      world.vocabulary("pool").map((id) => [id, { value: creature.pool(id).value, max: creature.pool(id).max.total }]),
    ),
    stats: Object.fromEntries(world.stats.map((id) => [id, creature.score(id).total])),
    conditions: [...creature.conditions.keys()],
    ...Object.assign({}, ...EVERY_SUBSYSTEM.map(({ creatureResult }) => creatureResult?.(creature))),
    ...Object.fromEntries(counters.map((id) => [id, creature.counter(id)])),
  };
}

function run(given: unknown, library: Library): PlayedScenario {
  checkDepth(given);
  const { creatures, steps, seed, now, homebrew, ...choices } = readFields(SCENARIO_FIELDS, given);
  const has = (key: string): boolean => translatorOf(library).has(key);
  checkTexts(homebrew, "homebrew", has);
  for (const [id, one] of Object.entries(creatures))
    if (isObject(one)) checkTexts(one.snapshot, `creatures.${id}.snapshot`, has);
  for (const [index, step] of steps.entries())
    if (isObject(step)) checkTexts(step.rolled, `steps.${index}.rolled`, has);
  const own = homebrew.map((item) => ({ ...item, game: choices.game, uuid: "" }));
  const empty = new World(
    configureRules(choices, entriesOf([...library.catalogue, ...own], choices.game)),
    new Map(),
    now,
  );
  for (const id of Object.keys(choices.rulings)) empty.rulingById(id, pathTo("rulings", id));
  const sources = Object.entries(creatures).map(([id, one]) =>
    within(pathTo("creatures", id), () =>
      isObject(one) && "snapshot" in one ? readSnapshot(id, one) : readCreature(empty, id, one),
    ),
  );
  const session = new Session(empty.with(sources), seeded(seed), seed);
  let shown = 0;
  const played = steps.map((step, index) =>
    within(pathTo("steps", index), () => {
      const done = session.play(step);
      if ("outcome" in done) shown += diceShown(done.outcome?.rows ?? []);
      if (shown > MOST_DICE) throw new BadInput("", text("error.scenarioDice", { limit: MOST_DICE }));
      return done;
    }),
  );
  const { world } = session;
  const translator = translatorOf(library, world.game.id, (id) => world.creatures.get(id)?.name ?? id);
  return {
    result: {
      steps: played.map((step) =>
        "refused" in step ? { refused: phrase(step.refused, translator) } : (step.outcome?.result ?? {}),
      ),
      creatures: Object.fromEntries(sources.map(({ id }) => [id, summarize(world.creature(id))])),
      ...Object.assign({}, ...EVERY_SUBSYSTEM.map(({ worldResult }) => worldResult?.(world))),
    },
    log: played.flatMap((step, index) => logOf(step, index, translator)),
  };
}

export function playScenario(scenario: unknown, library: Library): PlayedScenario {
  const played = attempt(() => run(scenario, library));
  return played instanceof UserError
    ? { result: { error: phrase(played.text, translatorOf(library)) }, log: [] }
    : played;
}
