import { inspect } from "@fourfold/rules";
import { expect, test } from "vitest";
import { GameTable } from "../game-table";
import { say, withBody, worldOf } from "../harness";
import { probeAll } from "./probe";
import { REST_PROBES } from "./rest-probes";

probeAll(REST_PROBES);

test("the clock drives Water Reliance, and immersion starts it again", () => {
  const table = new GameTable(worldOf({ a: { ...withBody(20), items: [{ use: "water-reliance" }] } }).with([], 1e7));
  const max = () => table.world.creature("a").pool("body").max.total;
  table.post({ do: "wait", hours: 71 });
  expect(max()).toBe(20);
  table.post({ do: "wait", hours: 7 });
  expect(max()).toBe(18);
  const bath = table.post({ do: "provide", who: "a", with: "water-reliance" });
  expect(max()).toBe(20);
  table.undo(bath);
  expect(max()).toBe(18);
});

test("the sheet says when a meal is due, and going without starves it", () => {
  const table = new GameTable(worldOf({ a: { items: [{ use: "food-provision" }] } }));
  const shown = () =>
    inspect(table.world.creature("a")).panels.flatMap(({ lines }) => lines.map(({ value = "" }) => say(value)));
  expect(shown()).toContain("due in 168 h");
  table.post({ do: "wait", hours: 172 });
  expect(shown()).toContain("4 h overdue");
  expect(table.world.creature("a").health).toBe(14);
});
