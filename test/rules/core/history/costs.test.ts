import { countOf, moneyOf, resolve } from "@fourfold/rules";
import { describe, expect, it } from "vitest";
import { errorOf } from "../../harness";
import { heroAt, mage, nudge, restingOn, tableOf } from "./examples";

const cast = { do: "cast", who: "hero", to: ["ally"], with: "s", spend: 2 };
const caster = () => {
  const spell = { id: "s", type: "spell", rounds: "2", rules: [{ kind: "defense", value: 3 }] };
  return tableOf({ hero: { pools: { mp: { value: 3, max: 9 } }, items: [spell] }, ally: {} }, { game: "affinity" });
};
const stateOf = (table) => [heroAt(table).pool("mp").value, table.world.creature("ally").conditions.size];
const undoCost = (table, card) => table.write((draft) => draft.undo([table.history.applied(`${card}/cost/hero`)]));

describe("a cost", () => {
  it("is undone only with what it bought, which then cannot be applied", () => {
    const table = caster();
    const card = table.postUnapplied(cast);
    table.apply(card);
    expect(stateOf(table)).toEqual([1, 1]);
    undoCost(table, card);
    expect(stateOf(table)).toEqual([3, 0]);
    expect(errorOf(() => table.apply(card))).toBe("This card was undone.");
  });

  it("stays paid when only a row is undone", () => {
    const table = caster();
    table.undoRow(table.post(cast), "ally");
    expect(stateOf(table)).toEqual([1, 0]);
  });

  it("of a changed die is given back only with the change", () => {
    const table = tableOf({ hero: { fortune: { luck: 3 } } }, { extras: ["fortune"] });
    const card = table.post({ do: "check", who: "hero", stat: "logic", target: 10 }, [8]);
    const change = table.revise(card, nudge(2));
    undoCost(table, card);
    expect(heroAt(table).source.counters).toEqual({});
    expect([table.history.command(card), ...table.history.entry(change).steps].map(({ undone }) => undone)).toEqual([
      true,
      true,
    ]);
  });
});

describe("a cost that cannot be paid", () => {
  /** Rolls the command twice from the same creatures, and then writes both. */
  function twiceAtOnce(table, command) {
    const { world } = table;
    const rolled = {
      command,
      creatures: [...world.creatures.keys()],
      world,
      outcome: resolve(world, command, []).done,
    };
    const write = () => table.write((draft) => draft.record({ ...rolled, id: draft.id, appliedAtOnce: true }));
    write();
    return errorOf(write);
  }
  const buy = { do: "buy", who: "hero", with: "longbow" };
  const shopper = () => {
    const table = tableOf({ hero: { purse: 1_000_000, items: [{ use: "longbow", quantity: 0 }] } });
    const trial = table.post(buy);
    const price = 1_000_000 - heroAt(table).counter("purse");
    table.undo(trial);
    table.edit({ doc: "hero", path: ["counters", "purse"], to: price });
    return table;
  };
  const heldBy = (table) => [moneyOf(heroAt(table)), countOf(heroAt(table).source, heroAt(table).item("longbow"))];

  it("refuses the second of two spells that were rolled with the same points", () => {
    const table = caster();
    expect(twiceAtOnce(table, cast)).toMatch(/needs 2 .* and has 1/);
    expect(stateOf(table)).toEqual([1, 1]);
  });

  it("refuses the second of two spells that were rolled with the same slot", () => {
    const table = tableOf({ hero: mage([1], { id: "s", type: "spell" }) }, { game: "defined" });
    expect(twiceAtOnce(table, { do: "cast", who: "hero", with: "s" })).toMatch(/slot/);
    expect(heroAt(table).counter("slot:1")).toBe(1);
  });

  it("refuses the second of two purchases from one purse", () => {
    const table = shopper();
    expect(twiceAtOnce(table, buy)).toContain("costs");
    expect(heldBy(table)).toEqual([0, 1]);
  });

  it("refuses a purchase that is applied after the money is spent", () => {
    const table = shopper();
    const first = table.postUnapplied(buy);
    table.post(buy);
    expect(errorOf(() => table.apply(first))).toBe("hero has spent that money since.");
    expect(heldBy(table)).toEqual([0, 1]);
  });

  it("names the spell that was cast with points which an undone undo takes again", () => {
    const table = caster();
    const undo = table.undo(table.post(cast));
    const second = table.post(cast);
    expect(restingOn(() => table.undo(undo))).toEqual([second]);
  });
});
