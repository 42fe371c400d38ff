import {
  UserError,
  entriesOf,
  phrase,
  resolve,
  configureRules,
  World,
  type Choices,
  type Command,
  type Die,
  type Reason,
  type Row,
  type Text,
} from "@fourfold/rules";
import { playScenario, translatorOf } from "@fourfold/rules/scenario";
import { readCreature } from "../../module/rules/scenario/creatures";
import { seeded } from "../../module/rules/core/rolls/seeded";
import { StepDice } from "../../module/rules/scenario/dice";
import { loadLibrary } from "../../tools/library";

type Given = Record<string, unknown>;

interface Result {
  steps: Given[];
  creatures: Record<string, { pools: Record<string, { value: number; max: number }>; conditions: string[] } & Given>;
  wards: Record<string, number>;
}

export const library = loadLibrary();

/** Keeps a property test quick and the same on every run. */
export const SEEDED = { seed: 4, numRuns: 60 };

/** Throws on a missing translation. */
export const say = (words: Text, game = "realms") => phrase(words, translatorOf(library, game));

export const lines = (reasons: Reason[]) => reasons.map(({ label, value }) => [say(label), value]);

export const trait = (id: string, ...rules: Given[]) => ({ id, type: "trait", rules });
export const weapon = (id: string, fields: Given = {}) => ({ id, type: "weapon", ...fields });
export const graded = (type: string, grade: string) =>
  trait(`${type}-${grade}`, { kind: "grade", grade, types: [type] });
export const withBody = (value: number, max = value) => ({ pools: { body: { value, max } } });

/** A scenario's result. Its log is put into words too, so a missing translation fails the test. */
export function play(creatures: Given, steps: Given[], choices: Given = {}) {
  const { result } = playScenario({ ...choices, creatures, steps }, library);
  if ("error" in result) throw new Error(JSON.stringify(result.error));
  return result as unknown as Result;
}

/** Creatures are written as in a scenario. */
export function worldOf(creatures: Given, choices: Partial<Choices> = {}) {
  const { game = "realms" } = choices;
  const empty = new World(
    configureRules({ extras: [], rulings: {}, ...choices, game }, entriesOf(library.catalogue, game)),
    new Map(),
    0,
  );
  return empty.with(Object.entries(creatures).map(([id, given]) => readCreature(empty, id, given)));
}

/** Resolves a command with exactly these faces or from a seed, after the `earlier` dice, and applies nothing. */
export function roll(world: World, command: Command, faces: number[] | { seed: number } = [], earlier: Die[] = []) {
  const dice = Array.isArray(faces) ? new StepDice(faces, seeded(0)) : new StepDice(undefined, seeded(faces.seed));
  const answer = dice.feed((rolled) => resolve(world, command, rolled), earlier);
  if ("refused" in answer) throw new UserError(answer.refused);
  dice.checkAllUsed();
  return answer.done;
}

export const figureOf = (row: Pick<Row, "figures">, id: string) => row.figures.find((one) => one.id === id)!;

/** What `work` complains of, in words. */
export function errorOf(work: () => unknown) {
  try {
    work();
  } catch (error) {
    if (error instanceof UserError) return say(error.text);
    throw error;
  }
  throw new Error("Nothing was complained of");
}
