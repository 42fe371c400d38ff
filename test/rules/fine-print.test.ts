import { inspect } from "@fourfold/rules";
import { describe, expect, test } from "vitest";
import { GameTable } from "./game-table";
import { play, roll, say, trait, weapon, withBody, worldOf } from "./harness";

const [defined, vorrengarde, affinity] = ["defined", "vorrengarde", "affinity"].map((game) => ({ game }));
const hp = (value, max = value) => ({ pools: { hp: { value, max } } });
const caster = (...items) => ({
  stats: { intelligence: 16 },
  pma: "intelligence",
  level: 6,
  slots: [3, 3, 3, 3],
  items,
});
const spell = (id, fields) => ({ id, type: "spell", level: 1, ...fields });
const sword = weapon("w", { method: "melee", dice: "1d8", damageType: "edged" });
const cast = (who, item, to, more = {}) => ({ do: "cast", who, with: item, to, ...more });
const hurt = (to, amount, type = "fire", tags = []) => ({ do: "damage", to: [to], parts: [{ amount, type }], tags });
const turn = (moment, who) => ({ do: `${moment}Turn`, who });

describe("a fixed Target Mark", () => {
  const crawl = { do: "check", who: "a", stat: "dexterity", tags: ["upside-down"], dice: [10] };
  const a = { items: [{ use: "spider-crawl" }, { use: "silent-lifesong" }] };

  test("replaces the target of a d20 roll, and adds nothing", () => {
    expect(play({ a }, [{ ...crawl, target: 18 }], defined).steps[0]).toMatchObject({ total: 10, target: 11 });
    expect(play({ a }, [{ ...crawl, stat: "agility" }], affinity).steps[0]).toMatchObject({ total: 10, target: 11 });
  });

  test("is counted once in a roll under a stat", () => {
    const save = { do: "save", who: "a", stat: "wisdom", target: 9, tags: ["saveless-divination"], dice: [5, 5] };
    const { steps } = play({ a }, [crawl, save], vorrengarde);
    expect(steps.map(({ target }) => target)).toEqual([10, 16]);
  });

  test("the bonus on Silent Lifesong's special save is a Ruling", () => {
    const save = { do: "save", who: "a", stat: "judgment", tags: ["saveless-divination"], dice: [5, 5] };
    expect(play({ a }, [save]).steps[0].total).toBe(10);
    expect(play({ a }, [save], { rulings: { lifesongSave: 0 } }).steps[0].total).toBe(5);
  });
});

describe("sanctity meets the whole of an effect", () => {
  const holy = { sanctity: "holy", wounds: 1, ...hp(10, 50) };
  const unholy = { tags: ["unholy"] };

  test("an Unholy Renew never heals the Holy", () => {
    const creatures = { a: caster({ use: "renew" }), b: holy, c: hp(10, 50) };
    const steps = [cast("a", "renew", ["b", "c"], unholy), { ...turn("start", "a"), dice: [3] }];
    const { b, c } = play(creatures, steps, defined).creatures;
    expect([b.pools.hp.value, c.pools.hp.value]).toEqual([10, 13]);
  });

  test("a Holy and an Unholy Renew cancel on the Unsanctified", () => {
    const creatures = { a: caster({ use: "renew" }), b: caster({ use: "renew" }), c: hp(10, 50) };
    const steps = [
      cast("a", "renew", ["c"], unholy),
      cast("b", "renew", ["c"], { tags: ["holy"] }),
      turn("start", "a"),
    ];
    expect(play(creatures, steps, defined).creatures.c.pools.hp.value).toBe(10);
  });

  test("an Unholy Close Wound leaves the wound", () => {
    const steps = [cast("a", "close-wound", ["b"], unholy)];
    expect(play({ a: caster({ use: "close-wound" }), b: holy }, steps, defined).creatures.b.wounds).toBe(1);
  });

  test("an Unholy boon does not displace the Holy one on a Holy creature", () => {
    const a = caster(spell("bless", { rounds: "9", tags: ["helpful"], rules: [{ kind: "defense", value: "2" }] }));
    const steps = [
      cast("a", "bless", ["b"], { tags: ["holy"] }),
      cast("a", "bless", ["b"], unholy),
      { do: "inspect", who: "b" },
    ];
    expect(play({ a, b: holy }, steps, defined).steps[2].defense).toBe(12);
  });

  test("attacks, damage and spells offer the ticks", () => {
    const world = worldOf({ a: caster(sword, { use: "tend" }), b: {} }, defined);
    const commands = [{ do: "attack", who: "a", to: ["b"], with: "w" }, hurt("b", 1), cast("a", "tend", ["b"])];
    for (const command of commands)
      expect(roll(world, command, { seed: 1 }).relevantTags).toEqual(expect.arrayContaining(["holy", "unholy"]));
  });
});

describe("an immunity meets the whole of an effect", () => {
  const rider = { kind: "rider", condition: "prone" };
  const strike = (tags, target) =>
    play(
      { a: { items: [{ ...sword, tags, rules: [rider] }] }, b: { ...hp(50), items: [target] } },
      [{ do: "attack", who: "a", to: ["b"], with: "w", modifier: 50 }],
      affinity,
    ).creatures.b.conditions;

  test("a rider needs a blow that can land", () => {
    expect(strike([], { use: "incorporeal" })).not.toContain("prone");
    expect(strike([], { use: "wound-damage", grade: "immunity" })).not.toContain("prone");
    expect(strike(["magic"], { use: "incorporeal" })).toContain("prone");
    expect(strike(["spirit-edge"], { use: "incorporeal" })).toContain("prone");
  });

  test("so does a called shot", () => {
    const shot = { do: "attack", who: "a", to: ["b"], with: "w", dice: [19, 1, 4], calledShot: { effect: "pin" } };
    const b = { items: [{ use: "incorporeal", invisible: false }] };
    expect(play({ a: { items: [sword] }, b }, [shot], vorrengarde).creatures.b.conditions).toEqual([]);
  });

  test("what cannot touch its target asks for no save", () => {
    const a = { items: [{ use: "innate-magic", damage: "6", save: "will", tags: ["spell", "glamour"] }] };
    const world = worldOf({ a, b: { items: [{ use: "blindsight" }] } });
    expect(roll(world, { do: "power", who: "a", to: ["b"], with: "innate-magic" }).rows[0].offers).toEqual([]);
  });

  test("the GM can still set a condition, or a bar, by hand", () => {
    const steps = [
      { do: "condition", to: ["a"], id: "prone" },
      { do: "damage", to: ["a"], parts: [{ amount: 3 }] },
    ];
    const { a } = play({ a: { ...withBody(10), items: [{ use: "incorporeal" }] } }, steps).creatures;
    expect([a.conditions.includes("prone"), a.pools.body.value]).toEqual([true, 7]);
  });

  test("the Soulless feel no magical fear, whatever it is tagged", () => {
    const steps = [{ do: "condition", to: ["a"], id: "rattled", tags: ["spell"] }];
    expect(play({ a: { items: [{ use: "soulless" }] } }, steps, vorrengarde).creatures.a.conditions).toEqual([]);
  });
});

describe("a modifier reaches the rolls that it names", () => {
  test("full sun gives advantage on saves against a sensitive caster's spells", () => {
    const save = { do: "save", who: "b", source: "a", stat: "will", target: 11, tags: ["spell"], light: "bright" };
    expect(play({ a: { items: [{ use: "sunlight-sensitivity" }] }, b: {} }, [save]).steps[0].odds).toBe(0.75);
  });

  test.each([
    ["staggered", "dexterity"],
    ["shaken", "wisdom"],
    ["hamstrung", "strength"],
  ])("%s hinders a %s save", (id, stat) => {
    expect(play({ a: { conditions: [id] } }, [{ do: "save", who: "a", stat }], vorrengarde).steps[0].target).toBe(8);
  });

  test("Spell Proficiency raises an ability's DC", () => {
    const dcOf = (fields) =>
      play(
        {
          a: {
            level: 4,
            spellProficiency: 2,
            items: [{ use: "innate-magic", condition: "dizzy", save: "will", ...fields }],
          },
          b: {},
        },
        [{ do: "power", who: "a", to: ["b"], with: "innate-magic" }],
        defined,
      ).steps[0].dc;
    expect([dcOf({}), dcOf({ target: 15 })]).toEqual([14, 17]);
  });

  test("helpers help one side of a contest", () => {
    const contest = { do: "contest", who: "a", to: ["b"], stat: "strength", helpers: 2, dice: [11, 10] };
    expect(play({ a: {}, b: {} }, [contest], vorrengarde).steps[0].winner).toBe("a");
  });

  test("rolling under a stat, Chance rerolls the 20 and Schlimazel the 1", () => {
    const creatures = { a: { items: [{ use: "chance" }] }, b: { items: [{ use: "schlimazel" }] } };
    const after = (face, who, fresh) =>
      play(
        creatures,
        [
          { do: "save", who: "a", source: "b", stat: "wisdom", dice: [face] },
          { do: "reroll", who, step: 0, die: 0, dice: [fresh] },
        ],
        vorrengarde,
      ).steps[1];
    expect(after(1, "a", 5).refused).toBeTruthy();
    expect(after(20, "a", 5).success).toBe(true);
    expect(after(20, "b", 5).refused).toBeTruthy();
    expect(after(1, "b", 15).success).toBe(false);
  });
});

describe("spans of time", () => {
  const wait = (hours) => ({ do: "wait", hours });

  test("Weather Omen does not come back with a rest", () => {
    const use = { do: "use", who: "a", with: "weather-omen" };
    const { steps } = play({ a: { items: [{ use: "weather-omen" }] } }, [
      use,
      { do: "rest", who: "a", kind: "long" },
      use,
      wait(16),
      use,
      use,
    ]);
    expect(steps.map(({ refused }) => Boolean(refused))).toEqual([false, false, true, false, false, true]);
  });

  test("three meals a week can all be eaten on one day", () => {
    const fed = { do: "provide", who: "a", with: "food-provision" };
    const maxAfter = (...steps) =>
      play({ a: { ...withBody(20), items: [{ use: "food-provision" }] } }, steps).creatures.a.pools.body.max;
    expect(maxAfter(wait(100), fed, fed, fed, wait(160))).toBe(20);
    expect(maxAfter(wait(100), fed, fed, wait(70))).toBe(19);
  });

  test("a Stagger that is applied late still ends with the enemy's next turn", () => {
    const table = new GameTable(worldOf({ a: { items: [sword] }, b: hp(50) }, vorrengarde));
    const shot = table.postUnapplied(
      { do: "attack", who: "a", to: ["b"], with: "w", calledShot: { effect: "stagger" } },
      [19, 1, 4],
    );
    table.post(wait(5 / 3600));
    table.post(turn("start", "b"));
    table.apply(shot);
    expect(table.world.creature("b").is("staggered")).toBe(true);
    table.post(turn("end", "b"));
    expect(table.world.creature("b").is("staggered")).toBe(false);
  });

  test("a Last Stand that runs out on the clock ends in death", () => {
    const a = { ...hp(3, 30), fortune: { lastStand: 5 } };
    expect(play({ a }, [hurt("a", 6), wait(0.01)], vorrengarde).creatures.a.conditions).toContain("last-stand");
    expect(play({ a }, [hurt("a", 6), wait(1)], vorrengarde).creatures.a.conditions).toContain("dead");
  });

  test.each([
    ["without-water", [], 48, 16],
    ["without-water", [{ use: "amphibious" }], 24, 16],
    ["without-food", [], 71, 20],
    ["without-food", [], 96, 18],
    ["without-food", [{ use: "food-indifference" }], 500, 20],
  ])("%s with %j for %i hours", (id, items, hours, max) => {
    const steps = [wait(1000), { do: "condition", to: ["a"], id }, wait(hours)];
    const a = { ...withBody(20), items };
    expect(play({ a }, steps).creatures.a.pools.body.max).toBe(max);
    expect(play({ a }, [...steps, { do: "condition", to: ["a"], id, active: false }]).creatures.a.pools.body.max).toBe(
      20,
    );
  });
});

describe("the helpless and the dead", () => {
  test.each([
    ["defined", { conditions: ["unconscious"] }, { do: "ward", amount: 5 }],
    ["defined", { conditions: ["dead"] }, { do: "levelUp" }],
    ["realms", { karma: 5000, ...withBody(-3, 10) }, { do: "raise", stat: "resilience" }],
    ["realms", { conditions: ["asleep"], items: [{ use: "weather-omen" }] }, { do: "use", with: "weather-omen" }],
  ])("in %s, %j cannot %j", (game, a, command) => {
    expect(play({ a }, [{ ...command, who: "a" }], { game }).steps[0].refused).toBeTruthy();
  });

  test.each(["realms", "vorrengarde", "affinity"])("the unconscious lose a contest in %s", (game) => {
    const contest = {
      do: "contest",
      who: "a",
      to: ["b"],
      stat: game === "affinity" ? "might" : "strength",
      modifier: -30,
    };
    expect(play({ a: {}, b: { conditions: ["unconscious"] } }, [contest], { game }).steps[0]).toMatchObject({
      winner: "a",
      odds: 1,
    });
  });
});

describe("reach, range and what is spent", () => {
  const at = (distance, more = {}) => ({ places: { b: { distance, ...more } } });

  test.each(["realms", "defined", "vorrengarde"])("first aid needs to be adjacent in %s", (game) => {
    const b = game === "realms" ? withBody(0, 10) : hp(0, 10);
    const aid = (feet) =>
      play({ a: {}, b }, [{ do: "stabilize", who: "a", to: ["b"], ...at(feet) }], { game }).steps[0];
    expect([Boolean(aid(30).refused), Boolean(aid(5).refused)]).toEqual([true, false]);
  });

  test("a spell with no target says so, and has a row for the GM to fill", () => {
    const { remarks, rows } = roll(
      worldOf({ a: caster({ use: "close-wound" }) }, defined),
      cast("a", "close-wound", []),
      [4],
    );
    expect(remarks.map(({ label }) => say(label)).join()).toContain("Nobody is targeted");
    expect(rows.at(-1).subject).toBeNull();
  });

  test("a second Shared Ward stands beside the first", () => {
    const ward = (to) => cast("a", "w", [to]);
    const a = caster(spell("w", { dice: "10", wards: "plain" }));
    expect(Object.values(play({ a, b: {}, c: {} }, [ward("b"), ward("c")], defined).wards)).toEqual([10, 10]);
  });

  test("a sustained power's condition does not land once the power has ended", () => {
    const a = { items: [{ id: "p", type: "spell", sustained: true, condition: "chilled" }] };
    const table = new GameTable(worldOf({ a, b: {} }, affinity));
    const power = table.postUnapplied(cast("a", "p", ["b"]));
    table.post({ do: "release", who: "a", with: "p" });
    table.apply(power);
    expect(table.world.creature("b").is("chilled")).toBe(false);
  });

  test("Quick Gold Value keeps its fraction", () => {
    expect(play({ a: {} }, [{ do: "loot", to: ["a"], worth: 125 }], defined).steps[0].total).toBe(12.5);
  });

  test("a speed of 0 gains nothing", () => {
    const a = { speeds: { ground: 30, fly: 0 }, items: [{ use: "fleet" }] };
    expect(play({ a }, [{ do: "inspect", who: "a" }], defined).steps[0].speeds).toEqual({ ground: 40, fly: 0 });
  });

  test("a wall, or its range, stops a shot and a spell", () => {
    const creatures = { a: caster({ use: "shortbow" }, { use: "thaumic-pulse" }), b: hp(99) };
    const shoot = { do: "attack", who: "a", to: ["b"], with: "shortbow" };
    const steps = [
      { ...shoot, ...at(180) },
      { ...shoot, ...at(185) },
      { ...shoot, ...at(20, { walled: true }) },
      cast("a", "thaumic-pulse", ["b"], at(20, { walled: true })),
    ];
    expect(play(creatures, steps, defined).steps.map(({ refused }) => Boolean(refused))).toEqual([
      false,
      true,
      true,
      true,
    ]);
  });

  test("Pervasive Vision sees through a thin wall, and aims a spell but no arrow through it", () => {
    const a = caster({ use: "shortbow" }, { use: "thaumic-pulse" }, { use: "pervasive-vision" });
    const wall = at(20, { walled: true, tags: ["behind-wall"] });
    const look = { do: "check", who: "a", to: ["b"], stat: "awareness", target: 11, ...wall };
    const thin = { ...wall, tags: ["thin-wall"] };
    const { steps } = play(
      { a, b: hp(99) },
      [
        look,
        { ...look, ...thin },
        cast("a", "thaumic-pulse", ["b"], thin),
        { do: "attack", who: "a", to: ["b"], with: "shortbow", ...thin },
      ],
      defined,
    );
    expect(steps.map(({ odds, refused }) => odds ?? Boolean(refused))).toEqual([0.25, 0.5, false, true]);
    expect(roll(worldOf({ a, b: {} }, defined), look, { seed: 1 }).relevantTags).toContain("thin-wall");
  });

  test("each shot uses an arrow, of the arrow's own metal", () => {
    const a = { items: [{ use: "shortbow" }, { use: "arrow", quantity: 1, metal: "silver" }] };
    const shoot = { do: "attack", who: "a", to: ["b"], with: "shortbow" };
    const { steps, creatures } = play(
      { a, b: { ...hp(20), reductions: ["15/silver"] } },
      [{ ...shoot, dice: [15, 4] }, shoot],
      defined,
    );
    expect([creatures.b.pools.hp.value, Boolean(steps[1].refused)]).toEqual([16, true]);
  });

  test("a fight leaves no time to rest, or for two death saves in a turn", () => {
    const fighting = { who: "a", places: { a: { fighting: true } } };
    expect(play({ a: {} }, [{ do: "rest", kind: "long", ...fighting }], defined).steps[0].refused).toBeTruthy();
    const save = { do: "deathSave", ...fighting };
    const { steps } = play(
      { a: hp(0, 9) },
      [{ ...save, dice: [5] }, save, turn("start", "a"), { ...save, dice: [5] }],
      defined,
    );
    expect(steps.map(({ refused }) => Boolean(refused))).toEqual([false, true, false, false]);
  });
});

test("Karma does not sell a Natural Fighter its own skill", () => {
  const a = { karma: 500, items: [{ use: "natural-fighter" }] };
  expect(play({ a }, [{ do: "learn", who: "a", skill: "combat-training-melee" }]).steps[0].refused).toBeTruthy();
  const offered = inspect(worldOf({ a }).creature("a")).panels.flatMap(({ lines }) =>
    lines.flatMap(({ actions = [] }) => actions),
  );
  expect(offered.map(({ command }) => command.skill)).not.toContain("combat-training-melee");
});

test("a hit can be turned aside after the attacker has rolled again", () => {
  const attack = (to) => ({ do: "attack", who: "a", to: [to], with: "w", dice: [11, 5] });
  const steps = [attack("b"), attack("c"), { do: "defend", who: "b", step: 0, die: 0, spend: 1 }];
  expect(play({ a: { items: [sword] }, b: {}, c: {} }, steps, affinity).creatures.b.pools.hp.value).toBe(20);
});

describe("Defined", () => {
  test("a Blow of Mercy fells an NPC without killing it, and a second one kills", () => {
    const creatures = { a: {}, b: { npc: true, conditions: ["exposed"] } };
    const blow = { do: "blowOfMercy", who: "a", to: ["b"] };
    expect(play(creatures, [blow], defined).creatures.b).toMatchObject({
      wounds: 1,
      failedDeathSaves: 1,
      conditions: expect.arrayContaining(["dying"]),
    });
    expect(play(creatures, [blow, blow], defined).creatures.b.conditions).toContain("dead");
  });

  test("only a Force ward stops a Void spell, and it is vulnerable to it", () => {
    const left = (descriptors) => {
      const a = caster(
        spell("w", { dice: "30", wards: "plain", descriptors }),
        spell("v", { dice: "10", damageType: "entropic" }),
      );
      const { wards, creatures } = play({ a, b: hp(50) }, [cast("a", "w", ["b"]), cast("a", "v", ["b"])], defined);
      return [wards.w, creatures.b.pools.hp.value];
    };
    expect([left([]), left(["element-force"])]).toEqual([
      [30, 40],
      [15, 50],
    ]);
  });

  test("only a Force counterspell is offered against a Void spell", () => {
    const offers = (descriptors) => {
      const creatures = {
        a: caster(spell("v", { dice: "10", damageType: "entropic" })),
        b: { ...caster({ use: "counterspell", descriptors }), npc: true },
      };
      return roll(worldOf(creatures, defined), cast("a", "v", ["b"])).rows[0].offers.length;
    };
    expect([offers([]), offers(["element-force"])]).toEqual([0, 1]);
  });

  test("entropic damage breaks a Force spell on its victim", () => {
    const a = caster(
      spell("s", {
        aim: "self",
        rounds: "9",
        descriptors: ["element-force"],
        rules: [{ kind: "defense", value: "4" }],
      }),
    );
    const look = { do: "inspect", who: "a" };
    const { steps } = play({ a }, [cast("a", "s", []), look, hurt("a", 1, "entropic"), look], defined);
    expect([steps[1].defense, steps[3].defense]).toEqual([14, 10]);
  });

  test("a spell's element finds a vulnerability, whatever its type of damage", () => {
    const a = caster(spell("wave", { dice: "10", damageType: "blunt", descriptors: ["element-water"] }));
    const b = { ...hp(50), descriptors: ["element-fire"] };
    expect(play({ a, b }, [cast("a", "wave", ["b"])], defined).creatures.b.pools.hp.value).toBe(35);
  });

  test("Constitution damage lowers maximum HP until it heals", () => {
    const a = { level: 5, stats: { constitution: 14 }, ...hp(40) };
    const drain = { do: "statDamage", to: ["a"], stat: "constitution", amount: 4 };
    expect(play({ a }, [drain], defined).creatures.a.pools.hp).toEqual({ value: 30, max: 30 });
    expect(play({ a }, [drain, { ...drain, heals: true }], defined).creatures.a.pools.hp.max).toBe(40);
  });

  test("a rest without sleep brings back slots and not HP", () => {
    const a = {
      ...caster(spell("s", { dice: "1" })),
      slots: [1],
      stats: { constitution: 14 },
      failedDeathSaves: 1,
      ...hp(5, 40),
    };
    const { steps, creatures } = play(
      { a },
      [cast("a", "s", []), { do: "rest", who: "a", kind: "long", awake: true }, cast("a", "s", [])],
      defined,
    );
    expect([creatures.a.pools.hp.value, creatures.a.failedDeathSaves, steps[2].refused]).toEqual([5, 0, undefined]);
  });

  test("preparing takes five minutes a spell, unless a rest has just ended", () => {
    const table = new GameTable(worldOf({ a: caster(spell("s", { casting: "prepared" })) }, defined));
    const prepare = { do: "prepare", who: "a", with: "s", slot: 1 };
    table.post({ ...prepare, count: 2 });
    expect(table.world.now).toBe(600);
    table.post({ do: "rest", who: "a", kind: "long" });
    table.post(prepare);
    expect(table.world.now).toBe(600 + 6 * 3600);
  });
});

describe("Vorrengarde's Sunder and Disarm", () => {
  const shot = (effect, option) => ({
    do: "attack",
    who: "a",
    to: ["b"],
    with: "w",
    dice: [19, 1, 1],
    calledShot: { effect, option },
  });
  const look = { do: "inspect", who: "b" };

  test("plate takes two", () => {
    const creatures = { a: { items: [sword] }, b: { items: [{ use: "plate-armor" }] } };
    const { steps } = play(
      creatures,
      [shot("sunder", "plate-armor"), look, shot("sunder", "plate-armor"), look],
      vorrengarde,
    );
    expect([steps[1].defense, steps[3].defense]).toEqual([16, 10]);
  });

  test.each(["sunder", "disarm"])("%s reaches anything that is held or worn", (effect) => {
    const charm = { ...trait("charm", { kind: "defense", value: "1" }), type: "goods" };
    const { steps } = play(
      { a: { items: [sword] }, b: { items: [charm] } },
      [look, { ...shot(effect, "charm"), dice: [19, 1, 1, ...(effect === "disarm" ? [2] : [])] }, look],
      vorrengarde,
    );
    expect([steps[0].defense, steps[2].defense]).toEqual([11, 10]);
  });
});
