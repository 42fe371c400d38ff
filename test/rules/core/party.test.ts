import { commandHooks, requestableRolls, GAMES, partySummaryOf } from "@fourfold/rules";
import { expect, test } from "vitest";
import { roll, say, trait, worldOf } from "../harness";

const titles = (game, creatures, ids = Object.keys(creatures)) =>
  requestableRolls(worldOf(creatures, { game }), ids).map(({ label }) => say(label, game));

test.each(GAMES.map(({ id }) => id))("in %s, all that can be asked for can be done", (id) => {
  const world = worldOf({ a: {}, b: {} }, { game: id });
  const asks = requestableRolls(world, ["a", "b"]);
  const count = (kind) => asks.filter(({ command }) => command.do === kind).length;
  expect(count("check")).toBeGreaterThan(world.stats.length);
  expect([count("save"), count("rest")]).toEqual([
    world.saves.length,
    Object.keys(commandHooks(world, "rests")[0]).length,
  ]);
  for (const { label, command } of asks)
    expect(say(roll(world, { ...command, who: "b" }, { seed: 1 }).title, id)).toBe(say(label, id));
  expect(requestableRolls(world, [])).toEqual([]);
});

test("a skill of one's own can be asked only of those who have it", () => {
  const creatures = { a: { items: [{ id: "juggling", name: "Juggling", type: "skill" }] }, b: {} };
  expect(titles("defined", creatures, ["a"])).toContain("Juggling check");
  expect(titles("defined", creatures)).not.toContain("Juggling check");
});

test("one who is dying does not shorten the list", () => {
  expect(titles("realms", { a: {}, b: { pools: { body: { value: -1 } } } })).toEqual(titles("realms", { a: {} }));
});

test("a glance gives each sense once, at its longest, with the uses left", () => {
  const sense = (range) => ({ kind: "sense", sense: "darkvision", range, pierces: ["dark"] });
  const items = [trait("far", sense("90")), { ...trait("near", sense("30")), name: "Near", uses: "2" }];
  const { senses, counts } = partySummaryOf(worldOf({ a: { items } }).creature("a"));
  expect(say(senses)).toBe("Darkvision 90 ft");
  expect(counts.map(({ label, value }) => say([label, value]))).toEqual(["Near, 2/2"]);
});
