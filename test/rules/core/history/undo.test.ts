import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { GameTable } from "../../game-table";
import { errorOf, graded, SEEDED, trait, weapon, withBody, worldOf } from "../../harness";
import { heal, health, hurt } from "./examples";

const tableOf = (hero = withBody(20)) => new GameTable(worldOf({ hero }));

describe("a card", () => {
  it("is applied once, and again after its row is undone", () => {
    const table = tableOf();
    const blow = table.post(hurt(6));
    table.apply(blow);
    expect(health(table)).toBe(14);
    table.undoRow(blow, "hero");
    expect(health(table)).toBe(20);
    table.apply(blow);
    expect(health(table)).toBe(14);
  });

  it("gives back what was lost and not what was rolled, once", () => {
    const table = new GameTable(worldOf({ hero: { pools: { hp: { max: 30 } } } }, { game: "defined" }));
    const blow = table.post(hurt(50));
    expect(health(table)).toBe(0);
    table.undo(blow);
    expect(errorOf(() => table.undo(blow))).toBe("There is nothing to undo.");
    expect(health(table)).toBe(30);
    expect(table.world.creature("hero").is("dying")).toBe(false);
  });

  it("is undone with its Pain, its condition and its cost, and leaves a later change", () => {
    const hex = {
      id: "hex",
      type: "spell",
      cost: 3,
      dice: "4",
      pain: 2,
      rules: [{ kind: "rider", condition: "blind" }],
    };
    const table = new GameTable(worldOf({ witch: { items: [hex] }, hero: {} }));
    const state = () => {
      const hero = table.world.creature("hero");
      return [table.world.creature("witch").pool("mind").value, hero.health, hero.counter("pain"), hero.is("blind")];
    };
    const card = table.post({ do: "attack", who: "witch", to: ["hero"], with: "hex", pool: 1 }, [15]);
    table.post(hurt(1));
    expect(state()).toEqual([12, 10, 2, true]);
    table.undo(card);
    expect(state()).toEqual([15, 14, 0, false]);
  });

  it("is undone after later healing, which then stops at the maximum", () => {
    const table = tableOf();
    const blow = table.post(hurt(6));
    const healing = table.post(heal(4));
    table.undo(blow);
    expect(health(table)).toBe(20);
    expect(table.reportsOf(healing)[0].figures).toMatchObject([{ id: "regained", total: 0 }]);
  });

  it("leaves a full pool following its maximum once it is undone", () => {
    const table = tableOf({});
    table.undo(table.post(hurt(6)));
    table.changeOutside("hero", { stats: { strength: 14 } });
    expect(health(table)).toBe(17);
  });

  it("is undone in a pool whose maximum had fallen below its value", () => {
    const table = tableOf({
      ...withBody(20),
      items: [trait("curse", { kind: "poolMax", pool: "body", value: "-5" })],
    });
    const blow = table.post(hurt(3));
    expect(health(table)).toBe(12);
    table.undo(blow);
    expect(health(table)).toBe(15);
    table.changeOutside("hero", { items: [] });
    expect(health(table)).toBe(20);
  });

  it("is undone with what a ward's caster lost, however much has happened since", () => {
    const table = new GameTable(worldOf({ mage: {}, hero: {} }, { game: "defined" }));
    table.post({ do: "ward", who: "mage", to: ["hero"], id: "dome", amount: 10 });
    const state = () => [table.world.creature("mage").counter("ward:dome"), health(table)];
    const blow = table.post(hurt(14));
    expect(state()).toEqual([10, 16]);
    for (let count = 0; count < 150; count++) table.post(hurt(0, "mage"));
    table.undo(blow);
    expect(state()).toEqual([0, 20]);
  });

  it("can be undone although it changed nothing", () => {
    const table = tableOf();
    const check = table.post({ do: "check", who: "hero", stat: "logic" }, [10]);
    table.undo(check);
    expect(table.history.command(check).undone).toBe(true);
  });

  it("cannot be applied once it is undone", () => {
    const table = tableOf();
    const blow = table.postUnapplied(hurt(6));
    table.undo(blow);
    expect(errorOf(() => table.apply(blow))).toBe("This card was undone.");
  });
});

describe("any card", () => {
  const type = fc.constantFrom("fire", "edged", "psychic");
  const amount = fc.nat(25);
  const grade = fc.constantFrom("protection", "resistance", "immunity", "absorption", "vulnerability");
  const target = fc.record({
    npc: fc.boolean(),
    pools: fc.oneof(
      fc.constant({}),
      fc.integer({ min: -5, max: 20 }).map((value) => ({ body: { value, max: 20 } })),
    ),
    pain: fc.nat(3),
    tempHp: fc.nat(4),
    conditions: fc.subarray(["asleep", "blind", "stable"]),
    items: fc
      .tuple(type, grade, fc.nat(3))
      .map(([one, held, value]) => [graded(one, held), trait("hide", { kind: "reduction", value })]),
  });
  const overrides = fc.constantFrom({}, {}, { b: { scale: "half" } }, { b: { scale: "double" } }, { b: { amount: 3 } });
  const command = fc.oneof(
    fc.record({
      do: fc.constant("damage"),
      overrides,
      parts: fc.array(fc.record({ amount, type }), { minLength: 1, maxLength: 3 }),
      halved: fc.subarray(["b"]),
    }),
    fc.record({ do: fc.constant("heal"), overrides, amount }),
    fc.record({
      do: fc.constant("attack"),
      overrides,
      with: fc.constant("sword"),
      pool: fc.nat(6),
      advantage: fc.boolean(),
      disadvantage: fc.boolean(),
    }),
    fc.record({ do: fc.constant("condition"), id: fc.constant("blind"), active: fc.boolean() }),
  );
  const sword = weapon("sword", {
    damageType: "edged",
    uses: "3",
    rules: [
      { kind: "damage", value: "1d6", type: "fire" },
      { kind: "rider", condition: "deaf", duration: "1d4" },
    ],
  });

  function forAnyCard(check) {
    const property = fc.property(target, command, fc.nat(8), fc.nat(), (b, given, ward, seed) => {
      const table = new GameTable(worldOf({ a: { items: [sword] }, b }, { extras: ["wards"] }));
      table.post({ do: "ward", who: "a", to: ["a", "b"], id: "dome", amount: ward });
      check(table, { ...given, who: "a", to: ["b", "a"] }, { seed });
    });
    fc.assert(property, { ...SEEDED, numRuns: 150 });
  }

  it("changes nothing once it is applied and undone", () =>
    forAnyCard((table, given, dice) => {
      const before = table.world.creatures;
      table.undo(table.post(given, dice));
      expect(table.world.creatures).toEqual(before);
    }));

  it("has reasons that add up, and reports what was really lost", () =>
    forAnyCard((table, given, dice) => {
      const card = table.postUnapplied(given, dice);
      const { rows } = table.outcomes.get(card);
      const figures = rows.flatMap((row) => row.figures);
      for (const { key, subject } of rows.filter(({ changes }) => changes.length)) {
        const held = () =>
          ["body", "mind"].reduce((sum, pool) => sum + table.world.creature(subject).pool(pool).value, 0);
        const before = held();
        table.apply(card, key);
        const reported = table.history.applied(`${card}/${key}`).report.figures;
        expect(reported.reduce((sum, { id, total }) => sum + (id === "lost" ? total : -total), 0)).toBe(
          before - held(),
        );
        figures.push(...reported);
      }
      for (const { total, reasons } of figures)
        expect(reasons.reduce((sum, { value = 0 }) => sum + value, 0)).toBe(total);
    }));
});
