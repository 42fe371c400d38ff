import { describe, expect, it } from "vitest";
import { errorOf, trait, withBody } from "../../harness";
import { force, give, half, health, heroAt, hp, hurt, itemOf, mage, nudge, restingOn, tableOf } from "./examples";

const DEFINED = { game: "defined" };
const cast = (id: string, more = {}) => ({ do: "cast", who: "hero", with: id, ...more });
const turn = (who = "hero") => [{ do: "startTurn", who }, [], { automatic: true }] as const;

describe("an undo out of order", () => {
  function stabilized() {
    const table = tableOf({ hero: withBody(10), ally: {} });
    const blow = table.post(hurt(10));
    return { table, blow, aid: table.post({ do: "stabilize", who: "ally", to: ["hero"] }, [20]) };
  }

  it("names the first aid that rests on the felling hit, and changes nothing", () => {
    const { table, blow, aid } = stabilized();
    expect(restingOn(() => table.undo(blow))).toEqual([aid]);
    expect([health(table), heroAt(table).is("stable")]).toEqual([0, true]);
  });

  it("takes both with `withLater`, so that the hero can act", () => {
    const { table, blow } = stabilized();
    table.undo(blow, { withLater: true });
    expect([health(table), heroAt(table).is("stable"), heroAt(table).canAct()]).toEqual([10, false, true]);
  });

  it("keeps the later result with `anyway`", () => {
    const { table, blow, aid } = stabilized();
    table.undo(blow, { anyway: true });
    expect([health(table), heroAt(table).is("stable"), table.history.command(aid).undone]).toEqual([
      10,
      true,
      undefined,
    ]);
  });

  it.each(["asleep", "prone"])("does not bring back %s once it and its ending are both undone", (id) => {
    const table = tableOf({ hero: {} });
    const [gained, ended] = [table.post(give(id)), table.post(id === "asleep" ? hurt(1) : give(id, { active: false }))];
    expect(heroAt(table).is(id)).toBe(false);
    table.undo(gained, { withLater: true });
    if (!table.history.command(ended).undone) table.undo(ended);
    expect(heroAt(table).is(id)).toBe(false);
  });

  it("does not bring back Pain once the blow and the rest that eased it are both undone", () => {
    const whip = { id: "whip", type: "spell", cost: 0, dice: "1", pain: 2 };
    const table = tableOf({ hero: {}, foe: { items: [whip] } });
    const blow = table.post({ do: "attack", who: "foe", to: ["hero"], with: "whip", pool: 1 }, [15]);
    expect(heroAt(table).counter("pain")).toBe(2);
    const rest = table.post({ do: "rest", who: "hero", kind: "long" });
    expect(heroAt(table).counter("pain")).toBeLessThan(2);
    table.undo(blow);
    table.undo(rest);
    expect(heroAt(table).counter("pain")).toBe(0);
  });

  it("gives back none of today's slots for yesterday's cast", () => {
    const table = tableOf({ hero: mage([1], { id: "s", type: "spell" }) }, DEFINED);
    const yesterday = table.post(cast("s"));
    table.post({ do: "rest", who: "hero", kind: "long" });
    table.post(cast("s"));
    table.undo(yesterday);
    expect(heroAt(table).counter("slot:1")).toBe(1);
  });

  it("takes a Prepare only with its cast, and the next Prepare works", () => {
    const table = tableOf({ hero: mage([1], { id: "s", type: "spell", casting: "prepared" }) }, DEFINED);
    const prepare = { do: "prepare", who: "hero", with: "s", slot: 1 };
    const [prepared, spell] = [table.post(prepare), table.post(cast("s"))];
    expect(restingOn(() => table.undo(prepared))).toEqual([spell]);
    table.undo(prepared, { withLater: true });
    table.post(prepare);
    expect(table.outcomes.get(table.post(cast("s"))).result.slot).toBe(1);
  });

  it("numbers a later ward after one whose dismissal is undone", () => {
    const table = tableOf({ hero: {}, ally: {} }, DEFINED);
    table.post({ do: "ward", who: "ally", id: "first", amount: 5 });
    const dismissal = table.post({ do: "endWard", who: "ally", id: "first" });
    table.post({ do: "ward", who: "hero", id: "second", amount: 5 });
    table.undo(dismissal);
    expect(heroAt(table).source.marks).toMatchObject([{ data: { order: 2 } }]);
  });

  it("does not take a list of plain values, such as a power's conditions, for a change from outside", () => {
    const table = tableOf({ hero: { items: [{ use: "rime-grip" }] }, foe: {} }, { game: "affinity" });
    const before = table.world.creatures;
    table.undo(table.post(cast("rime-grip", { to: ["foe"], anyway: true })));
    expect(table.world.creatures).toEqual(before);
  });
});

describe("a turn", () => {
  function renewed() {
    const table = tableOf({ hero: { ...mage([1], "renew"), ...hp(10, 50), wounds: 1 } }, DEFINED);
    return { table, spell: table.post(cast("renew", { to: ["hero"] })) };
  }

  it("keeps the dice that it no longer needs, for when the spell comes back", () => {
    const { table, spell } = renewed();
    table.post({ do: "startTurn", who: "hero" }, [3], { automatic: true });
    const undo = table.undo(spell);
    expect(health(table)).toBe(10);
    table.undo(undo);
    expect(health(table)).toBe(13);
  });

  it("is named where it would have rolled dice that never fell", () => {
    const { table } = renewed();
    const dismissal = table.post({ do: "dismiss", who: "hero", with: "renew" });
    const start = table.post(...turn());
    expect(restingOn(() => table.undo(dismissal))).toEqual([start]);
  });

  it("does nothing while its automatic command is refused, and acts again once it is not", () => {
    const table = tableOf({ hero: {} }, DEFINED);
    table.post(give("unconscious"));
    const waking = table.post(give("unconscious", { active: false }));
    table.post({ do: "ward", who: "hero", id: "w", amount: 5 }, [], { automatic: true });
    const undo = table.undo(waking);
    expect(heroAt(table).source.marks).toEqual([]);
    table.undo(undo);
    expect(heroAt(table).source.marks).toHaveLength(1);
  });
});

describe("the clock", () => {
  it("goes back by an undone wait, and later conditions end as much sooner", () => {
    const table = tableOf({ hero: {} });
    const wait = table.passTime(600);
    table.post(give("blind", { duration: { amount: 1, unit: "minutes" } }));
    table.undo(wait);
    expect([table.now, heroAt(table).source.conditions[0].expires]).toEqual([0, 60]);
  });

  it("has moved on by a rest's hours when a row that the rest gains is applied", () => {
    const table = tableOf({ hero: withBody(1, 15), ally: withBody(1, 15) });
    const death = table.post(hurt(50));
    const rest = table.post({ do: "rest", kind: "long", to: ["ally", "hero"] });
    table.undo(death);
    const timeOf = (id) => table.history.applied(`${rest}/${id}`).now;
    expect([timeOf("ally"), timeOf("hero"), health(table)]).toEqual([8 * 3600, 8 * 3600, health(table, "ally")]);
  });
});

describe("undoing an undo", () => {
  it("brings back what it took, with all that went with it", () => {
    const table = tableOf({ hero: withBody(10), ally: {} });
    const blow = table.post(hurt(10));
    table.post({ do: "stabilize", who: "ally", to: ["hero"] }, [20]);
    const before = table.world.creatures;
    table.undo(table.undo(blow, { withLater: true }));
    expect(table.world.creatures).toEqual(before);
  });

  it("leaves out a row that has been undone by itself meanwhile", () => {
    const table = tableOf({ hero: withBody(20) });
    const blow = table.post(hurt(6));
    const undo = table.undo(blow);
    const redo = table.undo(undo);
    table.undoRow(blow, "hero");
    table.undo(redo);
    table.undo(undo);
    expect([table.history.command(blow).undone, health(table)]).toEqual([undefined, 20]);
  });

  it("of a row counts when its card comes back, although the card was undone at the time", () => {
    const table = tableOf({ hero: withBody(20) });
    const blow = table.post(hurt(6));
    const [row, card] = [table.undoRow(blow, "hero"), table.undo(blow)];
    table.undo(row);
    expect(health(table)).toBe(20);
    table.undo(card);
    expect(health(table)).toBe(14);
  });

  it("brings back a row that the card gained meanwhile", () => {
    const table = tableOf({ hero: withBody(20), foe: {} });
    const dodge = table.edit({
      doc: "hero",
      path: ["items", "d"],
      to: itemOf(trait("d", { kind: "defense", value: 9 })),
    });
    const punch = table.post({ do: "attack", who: "foe", to: ["hero"], method: "martial", pool: 1 }, [15]);
    const undo = table.undo(punch);
    table.undo(dodge);
    table.undo(table.undo(undo));
    expect(health(table)).toBe(20);
    table.undo(undo);
    expect(health(table)).toBe(19);
  });

  it("is refused for a change to a card that has been undone since", () => {
    const table = tableOf({ hero: withBody(20) });
    const blow = table.post(hurt(6));
    const undo = table.undo(table.revise(blow, half()));
    table.undo(blow);
    expect(errorOf(() => table.undo(undo))).toBe("This card was undone.");
  });

  it("goes back to the first change of a card, in place of one that was made without it", () => {
    const table = tableOf({ hero: withBody(20) });
    const blow = table.post(hurt(6));
    const undo = table.undo(table.revise(blow, half()));
    table.revise(blow, { override: { row: "hero", to: { amount: 1 } } });
    expect(restingOn(() => table.undo(undo))).toEqual([blow]);
    table.undo(undo, { withLater: true });
    expect(health(table)).toBe(17);
  });

  describe("of a save", () => {
    function saved() {
      const table = tableOf({ foe: mage([1], "energy-spray"), hero: hp(50) }, DEFINED);
      const spell = table.post(
        { do: "cast", who: "foe", with: "energy-spray", to: ["hero"], energy: "cold" },
        [4, 4, 4],
      );
      return { table, spell, undo: table.undo(table.answer(spell, "save", [1])) };
    }

    it("takes the damage that its spell has now", () => {
      const { table, spell, undo } = saved();
      const { roll } = table.history.command(spell);
      table.write((draft) => draft.revise(spell, { ...roll, dice: roll.dice.map((die) => ({ ...die, face: 1 })) }));
      table.undo(undo);
      expect(health(table)).toBe(47);
    });

    it("is refused once its spell is undone", () => {
      const { table, spell, undo } = saved();
      table.undo(spell);
      expect(errorOf(() => table.undo(undo))).toContain("no longer on its card");
    });
  });
});

describe("a rewind", () => {
  it("past an undo, its undo and a nudge leaves the next nudge to be paid for", () => {
    const table = tableOf({ hero: { fortune: { luck: 3 } } }, { extras: ["fortune"] });
    const card = table.post({ do: "check", who: "hero", stat: "logic" }, [8]);
    table.undo(table.undo(card));
    table.revise(card, nudge(2));
    table.rewindTo(card);
    table.revise(card, nudge(1));
    expect(heroAt(table).counter("spent:luck")).toBe(1);
  });

  it("gives the state at an entry, whatever was undone or changed since, and can be undone", () => {
    const table = tableOf({ hero: withBody(30), foe: {} });
    const first = table.post(hurt(6));
    const punch = table.post({ do: "attack", who: "foe", to: ["hero"], method: "martial", pool: 1 }, [15]);
    const then = table.world;
    table.revise(punch, force(false));
    table.undo(first);
    table.passTime(60);
    table.post(hurt(2));
    const latest = table.world;
    const rewind = table.rewindTo(punch);
    expect([table.world.creatures, table.now]).toEqual([then.creatures, 0]);
    table.undo(rewind);
    expect([table.world.creatures, table.now]).toEqual([latest.creatures, 60]);
  });
});
