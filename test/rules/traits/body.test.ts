import { inspect } from "@fourfold/rules";
import { expect, test } from "vitest";
import { roll, say, worldOf } from "../harness";
import { BODY_PROBES } from "./body-probes";
import { probeAll } from "./probe";

probeAll(BODY_PROBES);

const flame = { use: "innate-magic", damage: "6", type: "fire" };
const cast = { do: "power", who: "a", with: "innate-magic", to: ["b"] };

test("a power with a save offers it with its stakes, and changes nothing yet", () => {
  const world = worldOf({ a: { items: [{ ...flame, save: "agility", target: 13, half: true }] }, b: {} });
  const { rows, relevantTags } = roll(world, cast);
  const stakes = { source: "a", parts: [{ amount: 6, type: "fire" }], half: true };
  expect(rows).toMatchObject([
    { changes: [], offers: [{ command: { who: "b", stat: "agility", target: 13, ...stakes } }] },
  ]);
  expect(relevantTags).toEqual(["anti-magic"]);
});

test("Magical Dampening allows the best save against a power that has none", () => {
  const world = worldOf({ a: { items: [flame] }, b: { stats: { faith: 16 }, items: [{ use: "magical-dampening" }] } });
  expect(roll(world, cast).rows).toMatchObject([{ changes: [], offers: [{ command: { stat: "faith", target: 10 } }] }]);
});

test("damage offers the tags that its target answers to", () => {
  const world = worldOf({ a: { items: [{ use: "filtered-breathing" }, { use: "magical-dampening" }] } });
  expect(roll(world, { do: "damage", to: ["a"], parts: [{ amount: 1 }] }).relevantTags.sort()).toEqual([
    "inhaled",
    "spell",
  ]);
});

test("powers and natural weapons are buttons on the sheet", () => {
  const world = worldOf({
    a: { items: [flame, { use: "natural-psionics" }, { use: "savage-form" }, { use: "diversity" }] },
  });
  const actions = inspect(world.creature("a")).items.flatMap((item) => item.actions);
  expect(actions.map(({ label, command }) => [say(label), command.do])).toEqual([
    ["Innate Magic", "power"],
    ["Natural Psionics", "power"],
    ["Savage Form", "attack"],
  ]);
});
