import { describe, expect, it } from "vitest";
import { play, trait, weapon } from "../harness";

const to = ["holy", "unholy", "unsanctified"];
const BOTH = ["holy", "unholy"];

describe.each([
  ["defined", "hp"],
  ["realms", "body"],
])("sanctity in %s", (game, pool) => {
  const items = [trait("censer", { kind: "power", damage: "4", type: "fire", tags: ["holy"] }), weapon("club")];
  const creatures = Object.fromEntries(
    to.map((id) => [id, { sanctity: id, items, pools: { [pool]: { value: 10, max: 20 } } }]),
  );
  const after = (...steps) => Object.values(play(creatures, steps, { game, extras: ["sanctity", "wards"] }).creatures);
  const health = (...steps) => after(...steps).map(({ pools }) => pools[pool].value);
  const prone = (...steps) => after(...steps).map(({ conditions }) => conditions.includes("prone"));
  const harm = (tags) => ({ do: "damage", to, tags, parts: [{ amount: 4, type: "fire" }] });
  const heal = (tags) => ({ do: "heal", to, tags, amount: 4 });
  const trip = (...tags) => ({ do: "condition", to, id: "prone", tags });

  it("spares each side its own harm", () => {
    expect(health(harm(["holy"]))).toEqual([10, 6, 6]);
    expect(health(harm(["unholy"]))).toEqual([6, 10, 6]);
    expect(health(harm([]))).toEqual([6, 6, 6]);
    expect(health({ do: "power", who: "holy", with: "censer", to })).toEqual([10, 6, 6]);
    expect(prone(trip("holy"))).toEqual([false, true, true]);
  });

  it("spares the Holy an attack that is tagged holy", () => {
    const swing = (tags) =>
      health({
        do: "attack",
        who: "unholy",
        to: ["holy"],
        with: "club",
        tags,
        overrides: { holy: { success: true } },
      })[0];
    expect(swing(["holy"])).toBe(10);
    expect(swing(["unholy"])).toBeLessThan(10);
  });

  it("denies each side the other's help", () => {
    expect(health(heal(["holy"]))).toEqual([14, 10, 14]);
    expect(health(heal(["unholy"]))).toEqual([10, 14, 14]);
    expect(prone(trip("holy", "helpful"))).toEqual([true, false, true]);
    const gift = { who: "holy", to, amount: 12, tags: ["holy"] };
    expect(health({ do: "ward", ...gift }, harm([]))).toEqual([10, 6, 10]);
    expect(after({ do: "tempHp", ...gift }).map(({ tempHp }) => tempHp)).toEqual([12, 0, 12]);
  });

  it("cancels both versions at once on the Unsanctified alone", () => {
    expect(health(harm(BOTH))).toEqual([6, 6, 10]);
    expect(health(heal(BOTH))).toEqual([14, 14, 10]);
    expect(prone(trip(...BOTH))).toEqual([true, true, false]);
  });

  it("ends a condition that meets its other version, until that is undone", () => {
    expect(prone(trip("holy"), trip("unholy"))).toEqual([true, true, false]);
    expect(prone(trip("holy"), trip("unholy"), { do: "undo", step: 1 })).toEqual([false, true, true]);
    expect(prone(trip("holy"), trip("holy"))[2]).toBe(true);
    expect(prone(trip(), trip("holy"), trip("unholy"))[2]).toBe(true);
  });
});
