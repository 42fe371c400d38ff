import { inspect, view } from "@fourfold/rules";
import { describe, expect, test } from "vitest";
import { GameTable } from "../../game-table";
import { errorOf, play, roll, say, trait, weapon, worldOf } from "../../harness";

const game = "vorrengarde";
const stats = { strength: 16, dexterity: 12, constitution: 12, intelligence: 12, wisdom: 12, charisma: 12 };
const bolt = { id: "bolt", type: "spell", dice: "2d8", damageType: "fire" };
const mail = { id: "mail", type: "armor", rules: [{ kind: "defense", value: 3 }] };
const pair = (b = {}, a = {}) => ({
  a: { stats, items: [weapon("w", { dice: "2d6", damageType: "edged" }), bolt], ...a },
  b: { pools: { hp: { value: 50, max: 50 } }, items: [weapon("axe"), weapon("knife")], ...b },
});
const swing = { do: "attack", who: "a", to: ["b"], with: "w" };
/** Hits, passes its check, and deals 3 + 4 + 2. */
const shot = (effect, option?, ...more) => ({ ...swing, calledShot: { effect, option }, dice: [18, 2, 3, 4, ...more] });
const fight = (steps, b = {}, rulings = {}, a = {}) => play(pair(b, a), steps, { game, rulings });
const check = (stat, more = {}) => ({ do: "check", who: "b", stat, dice: [5], ...more });
const strikeBack = (more = {}) => ({ do: "attack", who: "b", to: ["a"], with: "axe", dice: [2], ...more });
const turn = (who) => ["startTurn", "endTurn"].map((name) => ({ do: name, who }));
const rounds = (count) => ({ do: "wait", to: ["a"], hours: count / 360 });
const look = { do: "inspect", who: "b" };
const react = { do: "readMoment", who: "b", dice: [20] };
const refused = { refused: expect.any(String) };
const rowsOf = (calledShot, dice, b = {}) => roll(worldOf(pair(b), { game }), { ...swing, calledShot }, dice).rows;
const markOf = (calledShot, b = {}) => rowsOf(calledShot, [1], b)[1]!.figures[0]!.total;

describe("the check", () => {
  test.each([
    [{}, 14],
    [{ difficulty: "set-up" }, 18],
    [{ difficulty: "soft-spot" }, 16],
    [{ difficulty: "small-spot" }, 12],
    [{ difficulty: "tiny-spot" }, 10],
    [{ modifier: 1 }, 17],
  ])("%o needs %i", (more, mark) => expect(markOf({ stat: "strength", ...more })).toBe(mark));

  test.each([
    ["strength", { items: [{ use: "plate-armor" }] }, 12],
    ["intelligence", { items: [{ use: "plate-armor" }] }, 8],
    ["constitution", { items: [{ use: "helmet" }] }, 8],
    ["charisma", { tags: ["undead"] }, 8],
    ["wisdom", { tags: ["undead", "helmet", "heavy-armor"] }, 10],
  ])("%s against %j needs %i", (stat, b, mark) => expect(markOf({ stat }, b)).toBe(mark));

  test("a Study spares Intelligence the guesswork of heavy armor", () => {
    const study = { do: "study", who: "a", to: ["b"], dice: [1] };
    const aimed = { ...shot("armor-gap"), dice: [18, 10, 3, 4] };
    expect(fight([aimed], { tags: ["heavy-armor"] }).steps[0]!.calledShot).toBe(false);
    expect(fight([study, aimed], { tags: ["heavy-armor"] }).steps[1]!.calledShot).toBe(true);
  });

  test("its odds are of the hit and the check together, and as secret as the Defense", () => {
    const outcome = roll(worldOf(pair(), { game }), { ...swing, calledShot: { stat: "strength" } }, [1]);
    expect(outcome.rows[1]!.odds).toBeCloseTo(0.65 * 0.7);
    expect(view(outcome, (id) => id === "a").rows[1]!.odds).toBeUndefined();
  });

  test("a failure brings no effect, until Luck turns it", () => {
    const failed = { ...shot("pin"), dice: [18, 11, 3, 4] };
    const luck = { do: "nudge", who: "a", step: 0, die: 1, by: -1 };
    expect(fight([failed]).creatures.b!.conditions).toEqual([]);
    expect(fight([failed, luck], {}, {}, { fortune: { luck: 1 } }).creatures.b!.conditions).toEqual(["pinned"]);
  });

  test("a success offers the stat's effects, and the GM extra damage", () => {
    const { offers } = rowsOf({ stat: "strength" }, [18, 2, 3, 4])[1]!;
    expect(offers.map(({ amends, gmOnly }) => [amends?.calledShot, gmOnly])).toEqual(
      ["sunder", "break-stance", "rend", "extra-damage"].map((effect, at) => [{ stat: "strength", effect }, at === 3]),
    );
  });

  test("every offer has words, and can be taken", () => {
    const world = worldOf(pair(), { game });
    const effects = new Set();
    const follow = (command) => {
      const { rows, remarks } = roll(
        world,
        { ...command, overrides: { b: { success: true }, calledShot: { success: true } } },
        { seed: 1 },
      );
      for (const { label } of [...remarks, ...rows[1]!.offers]) say(label, game);
      effects.add(command.calledShot.effect);
      for (const { amends } of rows[1]!.offers)
        if (Object.keys(amends!.calledShot!).length > 1) follow({ ...command, ...amends });
    };
    for (const stat of Object.keys(stats))
      for (const command of [swing, { ...swing, do: "cast", with: "bolt" }])
        follow({ ...command, calledShot: { stat } });
    expect(effects.size).toBe(1 + 18 + 1);
  });

  test("what does not fit is refused by name", () => {
    expect(errorOf(() => rowsOf({ difficulty: "tiny-spot" }, []))).toContain("Pick a stat");
    expect(errorOf(() => rowsOf({ stat: "wisdom", effect: "rend" }, []))).toContain("expose-opening");
    expect(errorOf(() => rowsOf({ effect: "precision-overload" }, []))).toContain("armor-gap");
    expect(errorOf(() => rowsOf({ effect: "disarm", option: "spoon" }, []))).toContain("knife");
    expect(fight([{ ...shot("pin"), to: ["a", "b"], dice: [] }]).steps[0]).toEqual(refused);
  });

  test("undo takes back the hit and its effect", () => {
    const { b } = fight([shot("disarm", undefined, 2), { do: "undo", step: 0 }]).creatures;
    expect([b!.pools.hp!.value, b!.conditions]).toEqual([50, []]);
  });
});

describe("Strength", () => {
  test("Sunder breaks one item for good, or only cracks plate", () => {
    const armored = { items: [weapon("axe"), mail] };
    const broken = fight([shot("sunder"), rounds(360), strikeBack({ dice: [] }), look], armored).steps;
    expect(broken.slice(2)).toMatchObject([refused, { defense: 13 }]);
    const { steps } = fight([shot("sunder", "crack"), look, shot("sunder", "mail"), look], armored);
    expect([steps[1]!.defense, steps[3]!.defense]).toEqual([13, 10]);
  });

  test("Break Stance floors or shoves, and takes this round's reaction", () => {
    const { steps, creatures } = fight([shot("break-stance"), { ...react, dice: [] }, rounds(1), react]);
    expect([steps[1], steps[3], creatures.b!.conditions]).toMatchObject([refused, { success: false }, ["prone"]]);
    const shoved = fight([shot("break-stance", "shove"), { ...react, dice: [] }]);
    expect([shoved.steps[1], shoved.creatures.b!.conditions]).toEqual([refused, []]);
  });

  test.each([
    [19, 7 + 3 + 6],
    [12, 7],
    [6, 7 - 1],
  ])("Rend at Strength %i deals %i", (strength, damage) =>
    expect(fight([shot("rend")], {}, {}, { stats: { strength } }).steps[0]!.damage).toBe(damage),
  );
});

describe("Dexterity", () => {
  test("Disarm takes one item for 1d3 rounds", () => {
    const tried = strikeBack({ with: "knife", dice: [] });
    const { steps } = fight([
      shot("disarm", "knife", 2),
      strikeBack(),
      rounds(1),
      tried,
      rounds(1),
      { ...tried, dice: [2] },
    ]);
    expect([steps[1], steps[3], steps[5]]).toMatchObject([{ hits: 0 }, refused, { hits: 0 }]);
  });

  test("Hamstring slows it and its physical checks for 1d3 rounds", () => {
    const after = [look, check("strength"), check("constitution"), check("wisdom"), rounds(3), check("strength")];
    expect(fight([shot("hamstring", undefined, 3), ...after]).steps.slice(1)).toMatchObject([
      { speeds: { ground: 20 } },
      ...[8, 8, 10].map((target) => ({ target })),
      {},
      { target: 10 },
    ]);
  });

  test("Pin holds it until it passes a check", () => {
    const free = (stat, face) => ({ do: "breakFree", who: "b", stat, dice: [face] });
    const { steps } = fight([
      shot("pin"),
      free("strength", 11),
      look,
      free("dexterity", 10),
      look,
      { ...free("strength", 1), dice: [] },
    ]);
    expect([steps[2], steps[4], steps[5]]).toMatchObject([
      { speeds: { ground: 0 } },
      { speeds: { ground: 30 } },
      refused,
    ]);
  });

  test("the ways out are on the sheet, and offered as the turn starts", () => {
    const table = new GameTable(worldOf(pair(), { game }));
    table.post({ ...swing, calledShot: { effect: "pin" } }, [18, 2, 3, 4]);
    const offered = roll(table.world, { do: "startTurn", who: "b" }).rows.flatMap(({ offers }) => offers);
    expect(offered.map(({ label }) => say(label, game))).toEqual(["Break free (Strength)", "Break free (Dexterity)"]);
    expect(inspect(table.world.creature("b")).panels.flatMap(({ lines }) => lines)).toContainEqual({
      label: "",
      actions: offered,
    });
  });
});

describe("Constitution", () => {
  test("Stagger spoils attacks and Dexterity checks until its next turn ends", () => {
    const [start, end] = turn("b");
    const { steps } = fight([
      shot("stagger"),
      start,
      strikeBack(),
      check("dexterity"),
      check("strength"),
      end,
      strikeBack(),
    ]);
    expect(steps.slice(2)).toMatchObject([{ bonus: -2 }, { target: 8 }, { target: 10 }, {}, { bonus: 0 }]);
  });

  test("a world can have disadvantage instead", () => {
    const { steps } = fight(
      [shot("stagger"), check("dexterity", { dice: [5, 15] })],
      {},
      { shotPenalty: "disadvantage" },
    );
    expect(steps[1]).toMatchObject({ target: 10, success: false });
  });

  test("Winded stops reactions and charges until it catches its breath", () => {
    const charge = strikeBack({ tags: ["charge"] });
    const barred = [charge, react].map((step) => ({ ...step, dice: [] }));
    const { steps } = fight([
      shot("winded"),
      rounds(5),
      ...barred,
      strikeBack(),
      { do: "catchBreath", who: "b" },
      charge,
      react,
    ]);
    expect(steps.slice(2).map((step) => "refused" in step)).toEqual([true, true, false, false, false, false]);
  });
});

test.each(["rattle-focus", "break-concentration"])("%s asks a save of one who concentrates", (effect) => {
  const focused = { conditions: ["concentrating"] };
  expect(rowsOf({ effect }, [18, 2, 3, 4])[0]!.offers).toEqual([]);
  const { command } = rowsOf({ effect }, [18, 2, 3, 4], focused)[0]!.offers[0]!;
  const left = (face) => fight([shot(effect), { ...command, dice: [face] }], focused).creatures.b!.conditions;
  expect([left(10), left(11)]).toEqual([["concentrating"], []]);
});

describe("Intelligence", () => {
  test.each([
    [0, 2, 11],
    [1, 2, 9],
    [5, 2, 6],
    [5, 3, 7],
    [20, 2, 2],
  ])("Armor Gap against a reduction of %i, with %i points, costs %i HP", (reduction, armorGap, lost) =>
    expect(fight([shot("armor-gap")], { reduction }, { armorGap }).creatures.b!.pools.hp!.value).toBe(50 - lost),
  );

  test("Mechanism Kill switches off a part for 1d3 rounds", () => {
    const golem = { items: [trait("rune", { kind: "defense", value: 4 })] };
    const { steps } = fight([shot("mechanism-kill", "rune", 1), look, rounds(1), look], golem);
    expect([steps[1]!.defense, steps[3]!.defense]).toEqual([10, 14]);
  });

  test("Precision Overload adds a die, or hinders one save against a spell", () => {
    const cast = (option, ...dice) => ({ ...shot("precision-overload", option), do: "cast", with: "bolt", dice });
    expect(fight([cast("die", 2, 3, 4, 8)]).creatures.b!.pools.hp!.value).toBe(35);
    const save = (...tags) => check("wisdom", { do: "save", tags });
    const { steps } = fight([cast("save", 2, 3, 4), save(), save("spell"), save("spell")]);
    expect(steps.slice(1).map(({ target }) => target)).toEqual([10, 8, 10]);
  });
});

describe("Wisdom", () => {
  test("Expose Opening gives +2 to one attack before its next turn", () => {
    const miss = { ...swing, dice: [1] };
    expect(fight([shot("expose-opening"), miss, miss]).steps.map(({ bonus }) => bonus)).toEqual([2, 4, 2]);
    expect(fight([shot("expose-opening"), turn("b")[0], miss]).steps[2]!.bonus).toBe(2);
    expect(fight([shot("expose-opening"), shot("expose-opening"), miss]).steps[2]!.bonus).toBe(4);
  });

  test.each([
    ["blind", strikeBack({ dice: [19, 2] }), { hits: 0 }],
    ["deaf", check("awareness", { tags: ["sound"], dice: [] }), { success: false }],
    ["confused", check("intelligence"), { target: 8 }],
  ])("Sensory Flash leaves it %s until its next turn ends", (option, step, result) => {
    const [start, end] = turn("b");
    const { steps, creatures } = fight([shot("sensory-flash", option), start, step, end]);
    expect([steps[2], creatures.b!.conditions]).toMatchObject([result, []]);
  });
});

describe("Charisma", () => {
  test("Demoralize shakes its attacks and Wisdom until its next turn ends", () => {
    const [start, end] = turn("b");
    const { steps } = fight([
      shot("demoralize"),
      start,
      strikeBack(),
      check("wisdom"),
      check("charisma"),
      end,
      strikeBack(),
    ]);
    expect(steps.slice(2)).toMatchObject([{ bonus: -2 }, { target: 8 }, { target: 10 }, {}, { bonus: 0 }]);
  });

  test("Force a Choice costs Defense or the weapon, as the target picks, until the attacker's turn", () => {
    const kept = fight([shot("force-choice"), ...turn("b"), look, turn("a")[0], look]).steps;
    expect([kept[3]!.defense, kept[5]!.defense]).toEqual([8, 10]);
    const { amends, command, gmOnly } = rowsOf({ effect: "force-choice" }, [18, 2, 3, 4])[1]!.offers[0]!;
    expect([command.who, gmOnly]).toEqual(["b", false]);
    const dropped = fight([{ ...shot("force-choice"), ...amends }, look, strikeBack({ dice: [] })]).steps;
    expect(dropped.slice(1)).toMatchObject([{ defense: 10 }, refused]);
  });

  test("Command Presence halts it or sends it back, with no opportunity attacks this round", () => {
    const seize = strikeBack({ tags: ["opportunity"] });
    const { steps } = fight([shot("command-presence"), look, { ...seize, dice: [] }, strikeBack(), rounds(1), seize]);
    expect(steps.slice(1)).toMatchObject([{ speeds: { ground: 0 } }, refused, { hits: 0 }, {}, { hits: 0 }]);
    expect(fight([shot("command-presence", "back-off")]).creatures.b!.conditions).toEqual(["cowed"]);
  });
});

test("the GM's extra damage is one more weapon die, with any stat", () => {
  const extra = (...more) => ({
    ...shot("", undefined, ...more),
    calledShot: { stat: "wisdom", effect: "extra-damage" },
  });
  expect(fight([extra(6)]).steps[0]!.damage).toBe(15);
  expect(fight([extra(6, 5)], {}, { shotDice: 2 }).steps[0]!.damage).toBe(20);
});

test("each member of a group makes the called shot with its own dice", () => {
  const world = worldOf({ ...pair(), c: pair().a }, { game });
  const command = { ...swing, calledShot: { stat: "strength" }, allies: [{ who: "c", with: "w" }] };
  const { rows } = roll(world, command, [18, 2, 3, 4, 18, 20, 3, 4]);
  const verdicts = (who) => rows.filter(({ by }) => by === who).map(({ verdict }) => verdict?.success);
  expect([verdicts("a"), verdicts("c")]).toEqual([
    [true, true],
    [true, false],
  ]);
  expect(new Set(rows.map(({ key }) => key)).size).toBe(4);
});
