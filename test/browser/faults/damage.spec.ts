import { bodies, cardAt, damage, GENERATIONS, run, stage, statuses, overrule } from "../card-helpers";
import { enter } from "../sheet-helpers";
import { createActor, expect, openHud, test } from "../table";
import { macroGive, whenWritten } from "../writer-helpers";

declare const game, canvas, fromUuid;

const grade = (name, type = "fire") => ({ kind: "grade", grade: name, types: [type] });
const reduction = (value, more = {}) => ({ kind: "reduction", value, ...more });

const give = (page, uuid, rules) => macroGive(page, uuid, { name: "Hide", type: "trait", system: { rules } });

const stateOf = (page, uuid) =>
  page.evaluate(async (id) => {
    const { pools, counters, conditions } = (await fromUuid(id)).system;
    const counts = Object.entries(counters).filter(([, count]) => count);
    return { body: pools.body.value, mind: pools.mind.value, ...Object.fromEntries(counts), conditions };
  }, uuid);

for (const generation of GENERATIONS) {
  test(`fault 8, rounding at the wrong step; fault 9, one part's bypass spread over the hit (v${generation})`, async ({
    join,
  }) => {
    const gm = await join("gm", { generation });
    const { hero, goblins } = await stage(gm);
    const to = [hero, ...goblins];
    const losses = async (parts, more = {}) => {
      const { id } = await run(gm, { do: "damage", to, parts, ...more }, { apply: true });
      const left = await bodies(gm, ...to);
      await run(gm, { do: "undo", step: id });
      return left.map((body) => 30 - body);
    };
    await give(gm, goblins[0], [reduction(2), grade("resistance")]);
    await give(gm, goblins[1], [reduction(2), grade("vulnerability")]);
    await give(gm, goblins[2], [grade("immunity"), reduction(9, { types: ["edged"] })]);

    const fire = (amount) => ({ amount, type: "fire" });
    expect(await losses([fire(0)])).toEqual([0, 0, 0, 0]);
    expect(await losses([fire(1)])).toEqual([1, 0, 0, 0]);
    expect(await losses([fire(7)])).toEqual([7, 2, 10, 0]);
    expect(await losses([fire(1)], { halved: to })).toEqual([0, 0, 0, 0]);
    expect(await losses([fire(15)], { halved: to })).toEqual([7, 2, 10, 0]);

    // Crush passes a reduction, and the other parts do not pass with it.
    const mixed = [{ amount: 3, type: "crush" }, { amount: 5, type: "edged" }, fire(3)];
    expect(await losses(mixed, { tags: ["fire"] })).toEqual([11, 3 + 3 + 1, 3 + 3 + 6, 3]);
  });

  test(`fault 5, a token's damage on its base actor; fault 10, undo of the amount rolled (v${generation})`, async ({
    join,
  }) => {
    const gm = await join("gm", { generation });
    const { base, goblins } = await stage(gm);
    const { id } = await run(gm, damage(50, goblins[1]!), { apply: true });
    const [first, struck, ...rest] = await bodies(gm, ...goblins, base);
    expect([first, ...rest]).toEqual([30, 30, 30]);
    expect(struck).toBeLessThanOrEqual(0);
    await run(gm, damage(4, goblins[0]!), { apply: true });
    await cardAt(gm, id).getByRole("button", { name: "Undo" }).click();
    await expect.poll(() => bodies(gm, ...goblins, base)).toEqual([26, 30, 30, 30]);

    await run(gm, damage(5, goblins[1]!), { apply: true });
    // The row is off already, so this takes back only the card.
    await run(gm, { do: "undo", step: id });
    expect((await run(gm, { do: "undo", step: id })).refused).toBeTruthy();
    expect(await bodies(gm, ...goblins, base)).toEqual([26, 25, 30, 30]);
  });

  test(`fault 11, undo that leaves side effects (v${generation})`, async ({ join }) => {
    const gm = await join("gm", { generation });
    const { hero, heroId, goblin, swing } = await stage(gm);
    const system = { uses: "2", rules: [{ kind: "rider", condition: "prone" }] };
    await gm.evaluate(
      async ([id, changes]) => await game.actors.get(id).items.getName("Sword").update({ system: changes }),
      [heroId, system],
    );
    const both = async () => [await stateOf(gm, hero), await stateOf(gm, goblin)];
    const before = await both();
    const { id } = await run(gm, { ...swing, dice: [15, 15] }, { apply: true });
    const [paid, hurt] = await both();
    expect(paid).not.toEqual(before[0]);
    expect(hurt.body).toBe(25);
    await expect.poll(() => statuses(gm, goblin)).toContain("prone");

    await gm.evaluate(async (uuid) => await (await fromUuid(uuid)).update({ "system.pools.mind.value": 4 }), goblin);
    await run(gm, { do: "undo", step: id });
    expect(await both()).toEqual([before[0], { ...before[1], mind: 4 }]);
    await expect.poll(() => statuses(gm, goblin)).toEqual([]);

    const knight = await createActor(gm, {
      name: "Knight",
      type: "definedCharacter",
      system: { pools: { hp: { max: 9 } } },
    });
    const wounds = () => gm.evaluate((at) => game.actors.get(at).system.counters.wounds ?? 0, knight);
    const felled = await run(gm, damage(9, `Actor.${knight}`), { apply: true });
    expect(await wounds()).toBe(1);
    await run(gm, { do: "undo", step: felled.id });
    expect(await wounds()).toBe(0);
  });

  test(`fault 14, a card whose item or token is gone (v${generation})`, async ({ join }) => {
    const gm = await join("gm", { generation });
    const { heroId, goblins, tokens, swing } = await stage(gm);
    const card = cardAt(gm, (await run(gm, { ...swing, to: goblins.slice(0, 2), dice: [15, 2] })).id);
    await gm.evaluate(
      async ([actor, token]) => {
        await game.actors.get(actor).items.getName("Sword").delete();
        await canvas.scene.tokens.get(token).delete();
      },
      [heroId, tokens[0]],
    );
    await expect(card.locator(".row").first()).toContainText("Its token or actor is gone");
    await card.getByRole("button", { name: "Apply", exact: true }).click();
    await expect.poll(() => bodies(gm, goblins[1]!)).toEqual([26]);
    await gm.evaluate(async (actor) => await game.actors.get(actor).delete(), heroId);
    await overrule(card, "Double it", -1);
    await expect.poll(() => bodies(gm, goblins[1]!)).toEqual([22]);
    await card.getByRole("button", { name: "Undo", exact: true }).click();
    await expect.poll(() => bodies(gm, goblins[1]!)).toEqual([30]);
  });

  test(`fault 16, a token bar that skips the rules (v${generation})`, async ({ join }) => {
    const gm = await join("gm", { generation });
    await gm.evaluate(() => game.settings.set("fourfold", "extras", "wards"));
    const { hero, heroId, heroToken } = await stage(gm);
    const system = { pools: { body: { value: 1 } }, counters: { tempHp: 3 } };
    await gm.evaluate(async ([id, data]) => await game.actors.get(id).update(data), [heroId, { system }]);
    await run(gm, { do: "ward", who: hero, id: "shell", amount: 2 }, { apply: true });
    async function type() {
      // The last write would redraw the HUD, and so empty its field.
      await whenWritten(gm);
      await enter((await openHud(gm, heroToken)).locator("[name=bar1]"), "-3");
    }
    await type();
    await expect.poll(() => stateOf(gm, hero)).toMatchObject({ tempHp: 2, body: 1 });
    await type();
    await expect.poll(() => bodies(gm, hero)).toEqual([0]);
    await type();
    await expect.poll(() => bodies(gm, hero)).toEqual([-3]);
  });
}
