import { WorldWithReceipts, receiptIn } from "@fourfold/rules";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { errorOf, graded, post, changeSetsOf, roll, SEEDED, trait, weapon, withBody, worldOf } from "../../harness";

const hurt = (amount, to = "hero") => ({ do: "damage", to: [to], parts: [{ amount }] });
const heal = (amount) => ({ do: "heal", to: ["hero"], amount });
const health = (books, id = "hero") => books.world.creature(id).health;
const loadWorld = (hero = withBody(20)) => new WorldWithReceipts(worldOf({ hero }));
const edit = (books, changed) =>
  (books.world = books.world.with([{ ...books.world.creature("hero").source, ...changed }]));

describe("the books", () => {
  it("apply a card once, and again after it is undone", () => {
    const books = loadWorld();
    const [blow] = post(books, 0, hurt(6));
    books.apply(blow);
    expect(health(books)).toBe(14);
    books.undo(blow);
    books.apply(blow);
    expect(health(books)).toBe(14);
  });

  it("undo what was lost and not what was rolled, once", () => {
    const books = new WorldWithReceipts(worldOf({ hero: { pools: { hp: { max: 30 } } } }, { game: "defined" }));
    const [blow] = post(books, 0, hurt(50));
    expect(health(books)).toBe(0);
    books.undo(blow);
    expect(errorOf(() => books.undo(blow))).toBe("There is nothing to undo.");
    expect(health(books)).toBe(30);
    expect(books.world.creature("hero").is("dying")).toBe(false);
  });

  it("undo the Pain, the condition and the cost, and leave a later change", () => {
    const hex = {
      id: "hex",
      type: "spell",
      cost: 3,
      dice: "4",
      pain: 2,
      rules: [{ kind: "rider", condition: "blind" }],
    };
    const books = new WorldWithReceipts(worldOf({ witch: { items: [hex] }, hero: {} }));
    const state = () => {
      const hero = books.world.creature("hero");
      return [books.world.creature("witch").pool("mind").value, hero.health, hero.counter("pain"), hero.is("blind")];
    };
    const card = post(books, 0, { do: "attack", who: "witch", to: ["hero"], with: "hex", pool: 1 }, [15]);
    post(books, 1, hurt(1));
    expect(state()).toEqual([12, 10, 2, true]);
    for (const changeSet of card) books.undo(changeSet);
    expect(state()).toEqual([15, 14, 0, false]);
  });

  it("refuse an undo that would leave the bounds, naming the later card, unless the GM insists", () => {
    const books = loadWorld();
    const [blow] = post(books, 0, hurt(6));
    post(books, 1, heal(4));
    expect(errorOf(() => books.undo(blow))).toContain("Undo the later card first: Card 1.");
    expect(health(books)).toBe(18);
    books.undo(blow, true);
    expect(health(books)).toBe(20);
  });

  it("leave a full pool following its maximum after an undo", () => {
    const books = loadWorld({});
    books.undo(post(books, 0, hurt(6))[0]);
    edit(books, { stats: { strength: 14 } });
    expect(health(books)).toBe(17);
  });

  it("undo a blow to a pool whose maximum had fallen below its value", () => {
    const books = loadWorld({
      ...withBody(20),
      items: [trait("curse", { kind: "poolMax", pool: "body", value: "-5" })],
    });
    const [blow] = post(books, 0, hurt(3));
    expect(health(books)).toBe(12);
    books.undo(blow);
    expect(health(books)).toBe(15);
    edit(books, { items: [] });
    expect(health(books)).toBe(20);
  });

  it("keep 100 receipts, and refuse both buttons of an older card", () => {
    const books = loadWorld(withBody(200));
    const [first, second] = Array.from({ length: 101 }, (_, at) => post(books, at, hurt(1))[0]);
    expect(books.ledger("hero").receipts).toHaveLength(100);
    expect(errorOf(() => books.apply(first))).toContain("older than the last 100 changes");
    expect(errorOf(() => books.undo(first))).toContain("older than the last 100 changes");
    books.undo(second);
    expect(health(books)).toBe(100);
  });

  it("refuse to undo half of a card, where a ward's caster has dropped the other half", () => {
    const books = new WorldWithReceipts(worldOf({ mage: {}, hero: {} }, { game: "defined" }));
    post(books, 0, { do: "ward", who: "mage", to: ["hero"], id: "dome", amount: 10 });
    const [blow] = post(books, 1, hurt(14));
    for (let at = 2; at < 102; at++) post(books, at, hurt(0, "mage"));
    expect(errorOf(() => books.undo(blow))).toContain("100 changes to mage");
  });

  it("resume an apply that was cut off after a shared ward's caster was saved", () => {
    const books = new WorldWithReceipts(worldOf({ mage: {}, hero: {} }, { game: "defined" }));
    post(books, 0, { do: "ward", who: "mage", to: ["mage", "hero"], id: "dome", amount: 10 });
    books.takeTouched();
    const before = books.world;
    const [blow] = post(books, 1, hurt(14));
    expect(books.takeTouched()).toEqual(["mage", "hero"]);

    const resumed = new WorldWithReceipts(
      before.with([books.world.creature("mage").source]),
      new Map([["mage", books.ledger("mage")]]),
    );
    resumed.apply(blow);
    const state = () => [resumed.world.creature("mage").counter("ward:dome"), health(resumed)];
    expect(state()).toEqual([10, 16]);
    resumed.undo(blow);
    expect(state()).toEqual([0, 20]);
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
      const books = new WorldWithReceipts(worldOf({ a: { items: [sword] }, b }, { extras: ["wards"] }));
      post(books, 0, { do: "ward", who: "a", to: ["a", "b"], id: "dome", amount: ward });
      check(books, roll(books.world, { ...given, who: "a", to: ["b", "a"] }, { seed }));
    });
    fc.assert(property, { ...SEEDED, numRuns: 150 });
  }

  /** A pool or a counter that was never stored is the same as one that is full or 0. */
  const stateOf = ({ world }) =>
    [...world.creatures.values()].map(({ pools, counters, ...rest }) => ({
      ...rest,
      pools: Object.entries(pools).filter(([, { value, max }]) => value !== null || max !== null),
      counters: Object.entries(counters).filter(([, count]) => count),
    }));

  it("changes nothing once it is applied and undone", () =>
    forAnyCard((books, outcome) => {
      const before = stateOf(books);
      const changeSets = changeSetsOf(outcome, 1);
      for (const changeSet of changeSets) books.apply(changeSet);
      for (const changeSet of changeSets.toReversed()) books.undo(changeSet);
      expect(stateOf(books)).toEqual(before);
    }));

  it("has reasons that add up, and reports what was really lost", () =>
    forAnyCard((books, outcome) => {
      const figures = outcome.rows.flatMap((row) => row.figures);
      for (const changeSet of changeSetsOf(outcome, 1)) {
        const held = () =>
          ["body", "mind"].reduce((sum, pool) => sum + books.world.creature(changeSet.subject).pool(pool).value, 0);
        const before = held();
        books.apply(changeSet);
        const reported = receiptIn(books.ledger(changeSet.subject), changeSet.key).report.figures;
        expect(reported.reduce((sum, { id, total }) => sum + (id === "lost" ? total : -total), 0)).toBe(
          before - held(),
        );
        figures.push(...reported);
      }
      for (const { total, reasons } of figures)
        expect(reasons.reduce((sum, { value = 0 }) => sum + value, 0)).toBe(total);
    }));
});
