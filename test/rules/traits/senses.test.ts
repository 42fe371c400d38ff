import { forecast } from "@fourfold/rules";
import { expect, test } from "vitest";
import { play, roll, withBody, worldOf } from "../harness";
import { probeAll } from "./probe";
import { check, notice, SENSE_PROBES } from "./senses-probes";

probeAll(SENSE_PROBES);

test("each faller rolls its own dice, by the world's Rulings", () => {
  const steps = [{ do: "fall", to: ["a", "b"], height: 12, dice: [8, 1, 2, 3] }];
  const { creatures } = play({ a: withBody(20), b: withBody(20) }, steps, { rulings: { fallStep: 5, fallDie: 8 } });
  expect([creatures.a.pools.body.value, creatures.b.pools.body.value]).toEqual([11, 15]);
});

test("the longest fall is 100 dice", () => {
  expect(roll(worldOf({ a: {} }), { do: "fall", to: ["a"], height: 100_000 }, { seed: 1 }).dice).toHaveLength(100);
});

test("the dialog offers a tick that waits on a sense, and a sense's ticks only where it is used", () => {
  const world = worldOf({ a: { items: [{ use: "tremorsense" }] } });
  const ticks = (step) => (forecast(world, { ...step, who: "a" }) as { done: { relevantTags } }).done.relevantTags;
  expect(ticks(notice())).toEqual(expect.arrayContaining(["vibration", "airborne", "magical-darkness", "blind-spot"]));
  expect(ticks(check())).toEqual([]);
});
