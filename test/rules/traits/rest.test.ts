import { inspect, WorldWithReceipts } from "@fourfold/rules";
import { expect, test } from "vitest";
import { post, say, withBody, worldOf } from "../harness";
import { probeAll } from "./probe";
import { REST_PROBES } from "./rest-probes";

probeAll(REST_PROBES);

test("the clock drives Water Reliance, and immersion starts it again", () => {
  const books = new WorldWithReceipts(
    worldOf({ a: { ...withBody(20), items: [{ use: "water-reliance" }] } }).with([], 1e7),
  );
  const max = () => books.world.creature("a").pool("body").max.total;
  post(books, 0, { do: "wait", hours: 71 });
  expect(max()).toBe(20);
  post(books, 1, { do: "wait", hours: 7 });
  expect(max()).toBe(18);
  const [bath] = post(books, 2, { do: "provide", who: "a", with: "water-reliance" });
  expect(max()).toBe(20);
  books.undo(bath!);
  expect(max()).toBe(18);
});

test("the sheet says when a meal is due, and going without starves it", () => {
  const books = new WorldWithReceipts(worldOf({ a: { items: [{ use: "food-provision" }] } }));
  const shown = () =>
    inspect(books.world.creature("a")).panels.flatMap(({ lines }) => lines.map(({ value = "" }) => say(value)));
  expect(shown()).toContain("due in 168 h");
  post(books, 0, { do: "wait", hours: 172 });
  expect(shown()).toContain("4 h overdue");
  expect(books.world.creature("a").health).toBe(14);
});
