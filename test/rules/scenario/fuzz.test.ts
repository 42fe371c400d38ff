import { scenarioOf } from "@fourfold/rules";
import { playScenario } from "@fourfold/rules/scenario";
import { describe, expect, it } from "vitest";
import { seeded } from "../../../module/rules/core/rolls/seeded";
import { filesIn, readText, ROOT } from "../../../tools/sources/files";
import { library, roll, weapon, worldOf } from "../harness";

/** Raise it for a longer hunt. */
const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 600);

const INHERITED = ["__proto__", "constructor", "toString"];
const ODD_VALUES = [
  [null, true, 0, -1, 0.5, 21, 1001, 1e9, -1e9, 1e308],
  ["", " ", "7", "1/0", "d6", "@level", "a.b", "{who}", ...INHERITED],
  [[], [null], [[]], [{}], [7], {}, { key: "nothing" }, { toString: 1 }, ...INHERITED.map((name) => [name])],
].flat(1);

const written = filesIn(ROOT, "test/cases").flatMap((file) =>
  JSON.parse(readText(ROOT, file)).map(({ scenario }) => scenario),
);

/** What a card copies: creatures as they stood, and dice that have been changed. */
const copied = ["realms", "defined", "vorrengarde", "affinity"].map((game) => {
  const world = worldOf(
    { hero: { items: [weapon("arm")] }, foe: { conditions: ["prone"], items: [{ use: "fire-damage" }] } },
    { game, extras: ["wards"] },
  );
  const command = { do: "attack", who: "hero", to: ["foe"], with: "arm" };
  const cost = [
    { kind: "counter", to: "hero", counter: "tempHp", by: 1, label: { word: "tempHp" } },
    { kind: "pool", to: "hero", pool: world.game.health, by: -1 },
  ];
  const alterations = [{ from: 1, reason: { label: "Chance", origin: "table" }, cost }];
  const dice = roll(world, command, { seed: 1 }).dice.map((die) => ({ ...die, alterations }));
  const scenario = JSON.parse(JSON.stringify(scenarioOf(world, command, dice)));
  const data = { id: "shell", amount: 3, order: 0 };
  scenario.creatures.foe.snapshot.marks.push({ key: "ward:shell", covers: ["foe"], data });
  return scenario;
});

/** Every value in it, with the object or list that holds it. */
const slotsOf = (holder) =>
  Object.entries(holder).flatMap(([key, value]) => [
    { holder, key, value },
    ...(value && typeof value === "object" ? slotsOf(value) : []),
  ]);

/** The scenario with one value dropped, renamed, made odd, or taken from another scenario. */
function mutated(corpus, pick) {
  const scenario = structuredClone(pick(corpus));
  const { holder, key, value } = pick(slotsOf(scenario));
  const put = (at, what) => Object.defineProperty(holder, at, { value: what, enumerable: true });
  const stranger = pick(slotsOf(pick(corpus)));
  pick([
    () => delete holder[key],
    () => delete holder[key] && put(pick(INHERITED), value),
    () => put(key, pick(ODD_VALUES)),
    () => put(key, pick(ODD_VALUES)),
    () => put(key, stranger.value),
    () => put(stranger.key, stranger.value),
  ])();
  return JSON.stringify(scenario);
}

function faultOf(json: string) {
  try {
    const { result, log } = playScenario(JSON.parse(json), library);
    if (slotsOf(result).some(({ value }) => typeof value === "number" && !Number.isFinite(value))) return "no number";
    return [JSON.stringify(result), ...log]
      .find((line) => /NaN|\bundefined|\[object|native code/.test(line))
      ?.slice(0, 150);
  } catch (error) {
    return (error as Error).stack?.split("\n", 4).join("");
  }
}

describe("a fuzzed scenario", () => {
  it.each([
    ["written by hand", written],
    ["copied from a card", copied],
  ])("%s plays, or says what is wrong with it", (_, corpus) => {
    expect(corpus.flatMap((one) => playScenario(one, library).result.error ?? [])).toEqual([]);
    const random = seeded(8);
    const pick = (options) => options[random(options.length) - 1];
    const faults = new Map(
      Array.from({ length: ROUNDS }, () => mutated(corpus, pick)).map((json) => [faultOf(json), json]),
    );
    faults.delete(undefined);
    expect([...faults]).toEqual([]);
  });

  it("refuses lists nested too deep to read", () => {
    const deep = JSON.parse(`${"[".repeat(100_000)}${"]".repeat(100_000)}`);
    for (const scenario of [deep, { steps: deep }, { game: deep }])
      expect(playScenario(scenario, library).result.error).toEqual(expect.any(String));
  });
});
