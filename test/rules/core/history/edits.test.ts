import { describe, expect, it } from "vitest";
import { errorOf, weapon, withBody } from "../../harness";
import { give, health, heroAt, hurt, itemOf, mage, restingOn, tableOf } from "./examples";

const at = (...path: string[]) => ({ doc: "hero", path });
const BODY = at("pools", "body", "value");
const create = (id: string) => ({ ...at("items", id), to: itemOf(weapon(id)) });
const itemsOf = (table) => heroAt(table).source.items.map(({ id }) => id);

describe("a typed edit", () => {
  it("that sets a value stands when an earlier blow is undone, and a difference moves with it", () => {
    const after = (edit) => {
      const table = tableOf({ hero: withBody(20) });
      const blow = table.post(hurt(6));
      table.edit({ ...BODY, ...edit });
      table.undo(blow);
      return health(table);
    };
    expect([{ to: 9 }, { by: -5 }, { by: 5 }].map(after)).toEqual([9, 15, 20]);
  });

  it("takes a difference from a full pool's maximum", () => {
    const table = tableOf({ hero: { pools: { body: { max: 20 } } } });
    table.edit({ ...BODY, by: -5 });
    expect(health(table)).toBe(15);
  });

  it("never takes a counter below 0", () => {
    const table = tableOf({ hero: {} });
    const pain = (by) => table.edit({ ...at("counters", "pain"), by });
    const [gained, eased] = [pain(3), pain(-2)];
    expect(errorOf(() => pain(-2))).toBe("That would take the count below 0.");
    expect(restingOn(() => table.undo(gained))).toEqual([eased]);
  });

  it("of a list of numbers is undone", () => {
    const table = tableOf({ hero: mage([1, 1]) }, { game: "defined" });
    const edit = table.edit({ ...at("fields", "slots"), to: [2, 1] });
    expect(heroAt(table).source.fields.slots).toEqual([2, 1]);
    table.undo(edit);
    expect(heroAt(table).source.fields.slots).toEqual([1, 1]);
  });

  it("that saved a whole list rests on an earlier edit of that list", () => {
    const table = tableOf({ hero: {} });
    const [first, second] = [["elf"], ["elf", "undead"]].map((to) => table.edit({ ...at("tags"), to }));
    expect(restingOn(() => table.undo(first))).toEqual([second]);
  });

  it("that is strict rests on every earlier edit of its value", () => {
    const table = tableOf({ hero: {} });
    const [first, second] = [2, 3].map((to) =>
      table.write((draft) => draft.edit([{ ...at("level"), to }], { strict: true })),
    );
    expect(restingOn(() => table.undo(first, { anyway: true }))).toEqual([second]);
  });
});

describe("an item", () => {
  it("is taken back only with its edits and its attacks", () => {
    const table = tableOf({ hero: {} });
    const drop = table.edit(create("axe"));
    const attack = table.post({ do: "attack", who: "hero", with: "axe", pool: 1 }, [2]);
    const sheathing = table.edit({ ...at("items", "axe", "equipped"), to: false });
    expect(restingOn(() => table.undo(drop))).toEqual([attack, sheathing]);
  });

  it("is not handed over twice", () => {
    const table = tableOf({ hero: { items: [weapon("axe")] }, ally: {} });
    const trade = (id) => table.edit(at("items", "axe"), { ...create(id), doc: "ally" });
    trade("first");
    expect(errorOf(() => trade("second"))).toBe("What you edited has been deleted.");
    expect(table.world.creature("ally").source.items).toHaveLength(1);
  });

  it("comes back in its place, whichever deletion is undone first", () => {
    const table = tableOf({ hero: { items: ["a", "b", "c"].map((id) => weapon(id)) } });
    for (const deletion of ["a", "b"].map((id) => table.edit(at("items", id)))) table.undo(deletion);
    expect(itemsOf(table)).toEqual(["a", "b", "c"]);
  });
});

describe("a deleted creature", () => {
  const whole = { doc: "hero", path: [] };

  it("comes back by a rewind, as it was at that entry, and goes again when that is undone", () => {
    const table = tableOf({ hero: withBody(20), ally: {} });
    const first = table.post(hurt(1));
    const then = table.world.creatures;
    table.post(hurt(6));
    table.edit(whole);
    const rewind = table.rewindTo(first);
    expect(table.world.creatures).toEqual(then);
    table.undo(rewind);
    expect([...table.world.creatures.keys()]).toEqual(["ally"]);
  });

  it("comes back without a blow that was undone while it was gone", () => {
    const table = tableOf({ hero: withBody(20) });
    const [blow, deletion] = [table.post(hurt(6)), table.edit(whole)];
    table.undo(blow);
    table.undo(deletion);
    expect(health(table)).toBe(20);
  });

  it("is deleted again only with what was done to it since it came back", () => {
    const table = tableOf({ hero: withBody(20), ally: { items: [weapon("axe")] } });
    const card = table.postUnapplied(hurt(6));
    const undo = table.undo(table.edit(whole));
    table.apply(card);
    const trade = table.edit({ doc: "ally", path: ["items", "axe"] }, create("axe"));
    expect(restingOn(() => table.undo(undo))).toEqual([card, trade]);
    table.undo(undo, { withLater: true });
    expect(table.world.creature("ally").item("axe")).toBeDefined();
  });

  it("is created again by an edit of the whole document, which can be undone", () => {
    const table = tableOf({ hero: {} });
    const { source } = heroAt(table);
    table.edit(whole);
    const creation = table.edit({ ...whole, to: source });
    expect(heroAt(table).source).toEqual(source);
    table.undo(creation);
    expect(table.world.creatures.size).toBe(0);
  });
});

describe("a change from outside the history", () => {
  const deleteOutside = (table, edit) => table.write((draft) => draft.edit([edit], { outside: true }));

  it("is kept, and a pool moves by as much", () => {
    const table = tableOf({ hero: withBody(20) });
    const blow = table.post(hurt(6));
    table.changeOutside("hero", { level: 5, pools: { ...heroAt(table).source.pools, body: { value: 10, max: 20 } } });
    table.post(hurt(1));
    const undo = table.undo(blow);
    expect([health(table), heroAt(table).source.level]).toEqual([15, 5]);
    table.undo(undo);
    expect(health(table)).toBe(9);
  });

  it("that removed a condition is not reversed", () => {
    const table = tableOf({ hero: withBody(20) });
    const blow = table.post(hurt(6));
    table.post(give("blind"));
    table.changeOutside("hero", { conditions: [] });
    table.undo(blow);
    expect([health(table), heroAt(table).is("blind")]).toEqual([20, false]);
  });

  it("is named where the undo would lose it, unless the GM insists", () => {
    const table = tableOf({ hero: {} });
    const drop = table.edit(create("axe"));
    table.changeOutside("hero", { items: [{ ...heroAt(table).item("axe"), name: "Oath" }] });
    expect(errorOf(() => table.undo(drop, { withLater: true }))).toContain(
      "A macro or a module has changed this on hero",
    );
    table.undo(drop, { anyway: true });
    expect(itemsOf(table)).toEqual([]);
  });

  it("that deleted an item stays through a rewind, and the item's attack is still undone", () => {
    const table = tableOf({ hero: { items: [weapon("axe")] }, foe: withBody(20) });
    const start = table.passTime(6);
    table.post({ do: "attack", who: "hero", to: ["foe"], with: "axe", pool: 1 }, { seed: 3 });
    table.post(hurt(3, "foe"));
    deleteOutside(table, at("items", "axe"));
    table.rewindTo(start);
    expect([itemsOf(table), health(table, "foe")]).toEqual([[], 20]);
  });

  it("that deleted an item stays while the item's creation is undone and brought back", () => {
    const table = tableOf({ hero: {} });
    const drop = table.edit(create("axe"));
    const deletion = deleteOutside(table, at("items", "axe"));
    table.undo(table.undo(drop));
    expect(itemsOf(table)).toEqual([]);
    expect(errorOf(() => table.undo(deletion))).toBe("There is nothing to undo.");
  });

  it.each([
    ["noted", (table) => deleteOutside(table, { doc: "hero", path: [] })],
    ["not noted", (table) => table.store.write([{ doc: "hero", path: [] }])],
  ])("that deleted a creature, and is %s, stays through a rewind and its undo", (_, remove) => {
    const table = tableOf({ hero: withBody(20), foe: withBody(20) });
    const start = table.passTime(6);
    table.edit({ ...at("level"), to: 3 });
    table.post({ ...hurt(6), who: "hero", to: ["hero", "foe"] });
    remove(table);
    const state = () => [[...table.world.creatures.keys()], health(table, "foe")];
    const rewind = table.rewindTo(start);
    expect(state()).toEqual([["foe"], 20]);
    table.undo(rewind);
    expect(state()).toEqual([["foe"], 14]);
  });
});
