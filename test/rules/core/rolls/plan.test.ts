import { diceOf, forecast, resolve } from "@fourfold/rules";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SEEDED, weapon, worldOf } from "../../harness";

/** Rolls the command in every way that its dice can fall. */
function count(world, command, dice = []) {
  const answer = resolve(world, command, dice);
  if ("done" in answer) return { odds: Number(answer.done.result.success), damage: answer.done.result.damage ?? 0 };
  const { sides } = answer.needs;
  const ways = Array.from({ length: sides }, (_, face) =>
    count(world, command, [...dice, ...diceOf(answer.needs, [face + 1])]),
  );
  const mean = (key) => ways.reduce((sum, way) => sum + way[key], 0) / sides;
  return { odds: mean("odds"), damage: mean("damage") };
}

function expectExact(world, command) {
  const [row] = forecast(world, command).done.rows;
  const counted = count(world, command);
  expect(row.odds).toBeCloseTo(counted.odds, 9);
  expect(row.meanDamage ?? 0).toBeCloseTo(counted.damage, 9);
}

const score = fc.integer({ min: 1, max: 25 });
const edges = { advantage: fc.boolean(), disadvantage: fc.boolean(), modifier: fc.integer({ min: -8, max: 8 }) };

describe("stated odds equal a count over every way that the dice can fall", () => {
  it("for checks, saves and competitions", () => {
    const kind = fc.constantFrom(
      ["realms", { do: "check", target: 12 }],
      ["realms", { do: "save", target: 22 }],
      ["realms", { do: "contest", to: ["b"] }],
      ["vorrengarde", { do: "check" }],
    );
    const property = fc.property(kind, score, fc.record(edges), ([game, command], strength, options) =>
      expectExact(worldOf({ a: { stats: { strength } }, b: {} }, { game }), {
        ...command,
        ...options,
        who: "a",
        stat: "strength",
      }),
    );
    fc.assert(property, { ...SEEDED, numRuns: 20 });
  });

  it("for attacks, with their mean damage", () => {
    const method = fc.constantFrom("melee", "thrown", "shooter", "unarmed", "martial", "touch", "sorcery");
    const property = fc.property(
      method,
      score,
      fc.record({ ...edges, pool: fc.nat(1) }),
      (chosen, strength, options) => {
        const items = [weapon("arm", { method: chosen, dice: "1d3 - 1" })];
        expectExact(worldOf({ a: { stats: { strength }, items }, b: {} }), {
          ...options,
          do: "attack",
          who: "a",
          to: ["b"],
          with: "arm",
        });
      },
    );
    fc.assert(property, { ...SEEDED, numRuns: 12 });
  });

  it("for a critical with bonus dice", () => {
    const rules = [
      { kind: "damage", value: "1d2 - 4" },
      { kind: "damage", value: "2", type: "fire" },
    ];
    const world = worldOf({ a: { items: [weapon("arm", { weight: 1, rules })] } });
    expectExact(world, { do: "attack", who: "a", with: "arm", pool: 2, target: 19 });
  });
});
