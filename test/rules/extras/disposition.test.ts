import { inspect, isAboutAnother, view } from "@fourfold/rules";
import { describe, expect, it, test } from "vitest";
import { errorOf, figureOf, lines, play, roll, say, worldOf } from "../harness";

const BOOK = {
  hostile: -50,
  hateful: -15,
  dislike: -10,
  apprehensive: -5,
  neutral: 0,
  warmly: 5,
  liked: 10,
  respectful: 15,
  adoring: 50,
};
const player = (id) => id === "bard";

describe.each([
  ["defined", "charisma"],
  ["realms", "muse"],
])("disposition in %s", (game, stat) => {
  const choices = { game, extras: ["disposition"] };
  const cast = (disposition, npc = true) => ({ bard: {}, guard: { npc, disposition } });
  const talk = { do: "check", who: "bard", to: ["guard"], stat, tags: ["social"], target: 15 };
  const total = (creatures, more = {}) => play(creatures, [{ ...talk, dice: [10], ...more }], choices).steps[0].total;

  it.each(Object.entries(BOOK))("%s is %i", (disposition, modifier) => {
    expect(total(cast(disposition))).toBe(10 + modifier);
  });

  it("leaves alone other rolls, and rolls on a character", () => {
    expect(total(cast("liked"), { tags: [] })).toBe(10);
    expect(total(cast("liked"), { to: [] })).toBe(10);
    expect(total(cast("liked", false))).toBe(10);
  });

  it("counts in a contest only for the side that makes the approach", () => {
    const contest = { do: "contest", stat, tags: ["social"] };
    const bonuses = (who, other) =>
      roll(worldOf(cast("liked"), choices), { ...contest, who, to: [other] }, [5, 5]).rows.map(
        (row) => figureOf(row, "bonus").total,
      );
    expect(bonuses("bard", "guard")).toEqual([10, 0]);
    expect(bonuses("guard", "bard")).toEqual([0, 0]);
  });

  it("shows a player the same card for any disposition, but for the verdict", () => {
    const seen = (disposition, knows = player) =>
      view(roll(worldOf(cast(disposition), choices), talk, [10]), knows).rows[0];
    expect(seen("hostile")).toEqual(seen("neutral"));
    expect(seen("liked")).toMatchObject({ total: 10, odds: undefined, verdict: { success: true } });
    const open = seen("liked", () => true);
    expect(open).toMatchObject({ total: 20, odds: expect.closeTo(0.8) });
    expect(lines(figureOf(open, "bonus").reasons)).toContainEqual(["Disposition: Liked", 10]);
  });

  it("offers the tick, takes a target once it is ticked, and shows on the sheet", () => {
    const world = worldOf(cast("dislike"), choices);
    const plain = { ...talk, tags: [] };
    expect(roll(world, plain, [10]).relevantTags).toContain("social");
    expect([isAboutAnother(world, plain), isAboutAnother(world, talk)]).toEqual([false, true]);
    const shown = inspect(world.creature("guard")).panels.flatMap((panel) => panel.lines);
    expect(shown.map(({ value = "" }) => say(value))).toContain("Dislike (−10)");
  });
});

test.each([
  ["realms", "will"],
  ["defined", "charisma"],
  ["vorrengarde", "charisma"],
  ["affinity", "agility"],
])("in %s a check with two targets is refused", (game, stat) => {
  const world = worldOf({ hero: {}, guard: { npc: true }, cook: { npc: true } }, { game, extras: ["disposition"] });
  const check = { do: "check", who: "hero", stat, tags: ["social"], to: ["guard", "cook"] };
  expect(errorOf(() => roll(world, check))).toMatch(/about one creature, and 2 are targeted/);
});
