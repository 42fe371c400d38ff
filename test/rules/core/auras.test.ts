import { lentBy } from "@fourfold/rules";
import { expect, test } from "vitest";
import { play, withBody, worldOf } from "../harness";

const warden = (range: number, more = {}) =>
  worldOf({ warden: { npc: true, items: [{ use: "magical-dampening", range }], ...more } }).creature("warden");

test("Magical Dampening guards others within its range, and they do not pass it on", () => {
  const [{ id, parameters, rules }] = lentBy(warden(10), 10) as [ReturnType<typeof lentBy>[number]];
  const friend = { ...withBody(20), items: [{ id, type: "trait", parameters, rules }] };
  const blast = { do: "damage", to: ["friend"], parts: [{ amount: 8, type: "fire" }], tags: ["spell"] };
  expect(play({ friend }, [blast]).creatures.friend).toMatchObject(withBody(16, 20));
  expect(lentBy(worldOf({ friend }).creature("friend"), 0)).toEqual([]);
});

test("it lends nothing beyond its range, with no range, or once dead", () => {
  expect([lentBy(warden(10), 15), lentBy(warden(0), 0), lentBy(warden(10, withBody(0, 5)), 5)].flat()).toEqual([]);
});
