import { syntheticItem } from "@fourfold/rules";
import { describe, expect, it } from "vitest";
import { errorOf, weapon, withBody } from "../../harness";
import { force, give, half, heal, health, heroAt, hp, hurt, mage, nudge, restingOn, tableOf } from "./examples";

const DEFINED = { game: "defined" };
const LUCK = { extras: ["fortune"] };
const swing = { do: "attack", who: "foe", to: ["hero"], with: "w", pool: 1 };
const wielding = (...riders) => ({
  items: [weapon("w", { dice: "4", rules: riders.map((rider) => ({ kind: "rider", ...rider })) })],
});
const spray = (...to: string[]) => ({ do: "cast", who: "foe", with: "energy-spray", to, energy: "cold" });
const sprayer = { ...mage([1, 1], "energy-spray"), npc: true };

describe("changing an old card", () => {
  it("does not bring back its condition that has run out", () => {
    const table = tableOf({ hero: withBody(20), foe: wielding({ condition: "blind", duration: "1" }) });
    const blow = table.post(swing, [15]);
    const lost = 20 - health(table);
    expect(heroAt(table).is("blind")).toBe(true);
    table.passTime(60);
    table.revise(blow, half());
    expect([health(table), heroAt(table).is("blind")]).toEqual([20 - Math.floor(lost / 2), false]);
  });

  it("passes the ward points that a forced save frees on to the next target", () => {
    const table = tableOf({ foe: sprayer, hero: hp(50), ally: hp(50) }, DEFINED);
    table.post({ do: "ward", who: "hero", to: ["hero", "ally"], amount: 12 });
    const spell = table.post(spray("hero", "ally"), [4, 4, 4]);
    const save = table.answer(spell, "save", [1], { who: "hero" });
    table.answer(spell, "save", [1], { who: "ally" });
    expect([health(table), health(table, "ally")]).toEqual([50, 38]);
    table.revise(save, force(true));
    expect([health(table), health(table, "ally")]).toEqual([50, 44]);
  });

  it("to a miss names its rider's save, and takes that with it", () => {
    const table = tableOf({ hero: withBody(20), foe: wielding({ condition: "blind", save: "will", target: 15 }) });
    const blow = table.post(swing, [15]);
    const save = table.answer(blow, "save", [1]);
    expect(heroAt(table).is("blind")).toBe(true);
    expect(restingOn(() => table.revise(blow, force(false)))).toEqual([save]);
    table.revise(blow, force(false), [], { withLater: true });
    expect([health(table), heroAt(table).is("blind")]).toEqual([20, false]);
    expect(table.history.command(blow).roll.effects.offers).toEqual([]);
  });

  it("keeps a save whose button moves when another comes before it", () => {
    const riders = [
      { condition: "deaf", save: "will", target: 15 },
      { condition: "blind", save: "will", target: 15 },
    ];
    const table = tableOf({ hero: withBody(20), foe: wielding() });
    const rules = (some) => ({
      doc: "foe",
      path: ["items", "w", "rules"],
      to: some.map((rider) => ({ kind: "rider", ...rider })),
    });
    table.edit(rules(riders));
    const removal = table.edit(rules(riders.slice(1)));
    const blow = table.post(swing, [15]);
    const save = table.answer(blow, "save", [1]);
    table.undo(removal);
    expect(table.history.command(save).answers).toEqual([`${blow}/hero/1`]);
    expect([heroAt(table).is("deaf"), heroAt(table).is("blind")]).toEqual([false, true]);
  });

  it("by a late Counterspell takes the damage back and leaves the slot spent, until it is undone", () => {
    const table = tableOf({ foe: sprayer, hero: { ...mage([1, 1], "counterspell"), ...hp(50) } }, DEFINED);
    const spell = table.post(spray("hero"), [4, 4, 4]);
    table.answer(spell, "save", [1]);
    expect(health(table)).toBe(38);
    const counter = table.answer(spell, "cast", [20, 1]);
    expect([health(table), table.world.creature("foe").counter("slot:1")]).toEqual([50, 1]);
    table.undo(counter);
    expect(health(table)).toBe(38);
  });

  it("by a late Counterspell names the first aid that the spell called for, and can take it along", () => {
    const table = tableOf({ foe: sprayer, hero: hp(12), ally: mage([1, 1], "counterspell") }, DEFINED);
    const spell = table.post(spray("hero"), [4, 4, 4]);
    table.answer(spell, "save", [1]);
    const aid = table.post({ do: "stabilize", who: "ally", to: ["hero"] }, [20]);
    expect(restingOn(() => table.answer(spell, "cast", [20, 1]))).toEqual([aid]);
    const counter = table.answer(spell, "cast", [20, 1], { withLater: true });
    expect([health(table), heroAt(table).is("stable")]).toEqual([12, false]);
    table.undo(counter);
    expect([health(table), heroAt(table).is("stable")]).toEqual([0, true]);
  });
});

describe("a nudge", () => {
  const check = { do: "check", who: "hero", stat: "logic", target: 10 };

  it("is undone alone, and the roll stays as it fell", () => {
    const table = tableOf({ hero: { fortune: { luck: 3 } } }, LUCK);
    const card = table.post(check, [8]);
    table.undo(table.revise(card, nudge(2)));
    expect([table.outcomes.get(card).result.total, heroAt(table).source.counters]).toEqual([8, {}]);
  });

  it("goes without its roll when the Luck that paid for it is undone", () => {
    const table = tableOf({ hero: {} }, LUCK);
    const gift = table.edit({ doc: "hero", path: ["fields", "fortune", "luck"], to: 3 });
    const card = table.post(check, [8]);
    table.revise(card, nudge(2));
    table.undo(gift, { withLater: true });
    expect([table.history.command(card).undone, table.outcomes.get(card).result.total]).toEqual([undefined, 8]);
  });
});

describe("an offer", () => {
  it("is taken up only once", () => {
    const table = tableOf({ foe: sprayer, hero: hp(50) }, DEFINED);
    const spell = table.post(spray("hero"), [4, 4, 4]);
    table.answer(spell, "save", [1]);
    expect(() => table.answer(spell, "save", [1])).toThrow("offerTaken");
    expect(health(table)).toBe(38);
  });

  it("that is exclusive closes the others of its row", () => {
    const table = tableOf({ hero: {}, foe: {} }, { game: "vorrengarde" });
    const card = table.post({ do: "readMoment", who: "hero", to: ["foe"] }, [1]);
    const [first, second] = table.history.command(card).roll.effects.offers;
    const take = ({ command, key }) => table.post(command, { seed: 1 }, { answers: [key] });
    take(first);
    expect(() => take(second)).toThrow("offerTaken");
  });

  it("closes when its spell is countered or undone", () => {
    const table = tableOf({ foe: sprayer, hero: mage([1, 1], "counterspell") }, DEFINED);
    const spell = table.post(spray("hero"), [4, 4, 4]);
    table.answer(spell, "cast", [20, 1]);
    expect(() => table.answer(spell, "save", [1])).toThrow("cancelled");
    table.undo(spell, { withLater: true });
    expect(() => table.answer(spell, "save", [1])).toThrow("refusal.undone");
  });
});

describe("a card that is applied late", () => {
  it("does not finish off a character who was healed meanwhile, unless the GM insists", () => {
    const table = tableOf({ foe: {}, hero: { ...hp(0, 10), conditions: ["stable"] } }, DEFINED);
    const blow = table.postUnapplied({ do: "blowOfMercy", who: "foe", to: ["hero"] });
    table.post(heal(5));
    expect(errorOf(() => table.apply(blow))).toContain("has been healed since");
    expect([heroAt(table).is("dead"), heroAt(table).counter("failedDeathSaves")]).toEqual([false, 0]);
    table.apply(blow, "hero", true);
    expect(heroAt(table).counter("failedDeathSaves")).toBe(3);
  });
});

describe("a card from before the rules changed", () => {
  const glum = (value: number) => ({
    ...syntheticItem("glum", "Glum", "homebrew", []),
    type: "condition",
    rules: [{ kind: "reduction", value }],
  });
  const setRules = ({ store }, changed) => (store.config = { ...store.config, ...changed });

  it("is applied, worked out again and undone with its homebrew condition as it was", () => {
    const table = tableOf({ hero: withBody(20) });
    const { entries } = table.store.config;
    setRules(table, { entries: [...entries, glum(2)] });
    const before = table.world.creatures;
    const first = table.post(hurt(1));
    const card = table.postUnapplied(give("glum"));
    setRules(table, { entries: [...entries, glum(5)] });
    table.apply(card);
    table.undo(first);
    expect(heroAt(table).source.conditions).toMatchObject([{ id: "glum", definition: glum(2) }]);
    setRules(table, { entries });
    table.undo(card);
    expect(table.world.creatures).toEqual(before);
  });

  it("is worked out again under the Rulings that it was rolled under", () => {
    const table = tableOf({ hero: { npc: true, ...hp(10) } }, { ...DEFINED, rulings: { npcsDie: false } });
    const [scratch, blow] = [table.post(hurt(1)), table.post(hurt(10))];
    setRules(table, { rulings: {} });
    table.undo(scratch);
    const gained = table.reportsOf(blow)[0].remarks.map(({ item }) => item);
    expect(gained).toContain("dying");
    expect(gained).not.toContain("dead");
  });

  describe("that a new release no longer reproduces", () => {
    function afterRelease() {
      const table = tableOf({ hero: withBody(20), foe: wielding() });
      const scratch = table.post(hurt(1));
      const blow = table.post(swing, [15]);
      const lost = 19 - health(table);
      const everyoneIsArmored = syntheticItem("armor", "Armor", "book", [{ kind: "defense", value: 50 }]);
      table.store.creatureIn = (_id, doc) => ({ ...doc, items: [...doc.items, everyoneIsArmored] });
      return { table, scratch, blow, lost };
    }

    it("keeps its result through an earlier undo, and can be undone", () => {
      const { table, scratch, blow, lost } = afterRelease();
      table.undo(scratch);
      expect(health(table)).toBe(20 - lost);
      table.undo(blow);
      expect(health(table)).toBe(20);
    });

    it("can be halved, but not rolled again", () => {
      const { table, blow, lost } = afterRelease();
      expect(errorOf(() => table.revise(blow, force(true)))).toContain("would not work out the same again");
      table.revise(blow, half());
      expect(health(table)).toBe(19 - Math.floor(lost / 2));
    });
  });
});
