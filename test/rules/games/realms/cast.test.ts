import { expect, test } from "vitest";
import { errorOf, play, roll, say, withBody, worldOf } from "../../harness";

const caster = (spell, more = {}) => ({ stats: { logic: 16, faith: 14 }, items: [{ id: "s", ...spell }], ...more });
const cast = { do: "cast", who: "mage", with: "s", to: ["foe"] };
const rowOf = (use: string, foe = {}, dice: number[] = []) =>
  roll(worldOf({ mage: caster({ use }), foe }), cast, dice).rows[0]!;

test("sorcery costs Mind, and each target saves for half against 10 + Logic", () => {
  const creatures = { mage: caster({ use: "rime-burst" }), foe: withBody(20), other: withBody(20) };
  const command = { ...cast, to: ["foe", "other"] };
  const saves = roll(worldOf(creatures), command, [4, 5]).rows.map(({ offers }) => offers[0]!.command);
  const steps = [{ ...command, dice: [4, 5] }, ...saves.map((save, index) => ({ ...save, dice: [13 - index] }))];
  const result = play(creatures, steps);
  expect(result.steps[0]).toMatchObject({ dc: 13, amount: 9 });
  expect(result.creatures).toMatchObject({
    mage: { pools: { mind: { value: 14, max: 18 } } },
    foe: withBody(16, 20),
    other: withBody(11, 20),
  });
});

test("divine healing costs Spirit, and undo gives both back", () => {
  const creatures = { mage: caster({ use: "knit-flesh" }), foe: withBody(5, 20) };
  const steps = [{ ...cast, dice: [3] }];
  const spirit = (value) => ({ pools: { spirit: { value } } });
  expect(play(creatures, steps).creatures).toMatchObject({ mage: spirit(15), foe: withBody(10, 20) });
  const undone = play(creatures, [...steps, { do: "undo", step: 0 }]);
  expect(undone.creatures).toMatchObject({ mage: spirit(17), foe: withBody(5, 20) });
});

test("a spell that cannot be paid for is refused", () => {
  const mage = caster({ use: "rime-burst" }, { pools: { mind: { value: 3 } } });
  const result = play({ mage, foe: {} }, [{ ...cast, dice: [] }]);
  expect(result.steps[0]!.refused).toContain("Mind");
  expect(result.creatures.mage!.pools.mind!.value).toBe(3);
});

test("an attacking spell brings its condition only on a hit", () => {
  expect(rowOf("dawn-lance", {}, [1, 1])).toMatchObject({ offers: [], changes: [] });
  const { changes, offers } = rowOf("dawn-lance", {}, [15, 15, 4]);
  expect(changes).toMatchObject([{ kind: "damage", parts: [{ amount: 4, type: "smite" }] }]);
  expect(offers[0]!.command).toMatchObject({ target: 12, condition: "blind", duration: { amount: 1 } });
});

test("Magical Dampening grants a save against a spell that has none, and halves it", () => {
  const mage = caster({ type: "spell", dice: "8", damageType: "fire" });
  const creatures = { mage, foe: { ...withBody(20), stats: { will: 12 }, items: [{ use: "magical-dampening" }] } };
  const save = roll(worldOf(creatures), cast).rows[0]!.offers[0]!.command;
  expect(save).toMatchObject({ stat: "will", target: 13 });
  expect(play(creatures, [{ ...save, dice: [2] }]).creatures.foe).toMatchObject(withBody(16, 20));
});

test("Silent Lifesong is offered its Judgment save at 9", () => {
  expect(rowOf("skim-thoughts").offers).toEqual([]);
  const foe = { stats: { strength: 18 }, items: [{ use: "silent-lifesong" }] };
  const { label, command } = rowOf("skim-thoughts", foe).offers[0]!;
  expect(say(label)).toContain("Judgment");
  expect(play({ mage: {}, foe }, [{ ...command, dice: [4, 2] }]).steps[0]).toMatchObject({ target: 9, success: true });
});

test("only a spell can be cast", () => {
  expect(errorOf(() => rowOf("dagger"))).toContain("Dagger is not a spell");
});
