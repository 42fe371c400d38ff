import type { Page } from "@playwright/test";
import { bodies, cardAt, d20s, damage, GENERATIONS, run, stage, statuses } from "./card-helpers";
import { enter, show, showTab, stored } from "./sheet-helpers";
import { cards, caughtUp, createActor, expect, loadDice, notifications, reload, test } from "./table";
import { grantUndo, historyOf, macroUpdate, sendJob, undo, whenWritten, withSettings } from "./writer-helpers";

declare const game;

/** Sends commands all at once and with no card, as several clients would that each saw them as possible. */
const allAtOnce = (sent: [Page, object][], creatures: string[]) =>
  Promise.all(
    sent.map(([page, command]) =>
      sendJob(page, { action: "command", command, creatures, nearby: [], participants: [], speaker: {} }),
    ),
  );

test("a cost goes back only with what it bought, and a player's roll only by the GM", async ({ join }) => {
  const gm = await join("gm", { game: "defined" });
  const system = { level: 5, slots: [1], counters: { purse: 1000 }, pools: { hp: { value: 10, max: 20 } } };
  const items = [
    { name: "Mend", type: "definedSpell", system: { slug: "mend", level: 1, dice: "1d4", heals: true } },
    { name: "Sword", type: "definedWeapon", system: { slug: "sword", price: 8, quantity: 0 } },
  ];
  const id = await createActor(gm, { name: "Mage", type: "definedCharacter", system, items }, "player");
  const who = `Actor.${id}`;
  const player = await join("player", { game: "defined" });
  const saved = async () => (await stored(gm, id)).system;
  const fresh = await saved();

  const cast = { do: "cast", who, with: "mend", slot: 1, to: [who] };
  await loadDice(player, [[4, 3]]);
  const spell = (await run(player, cast, { apply: true })).id;
  const healed = await saved();
  expect(healed.pools.hp.value).toBe(13);
  const cost = cardAt(player, spell).locator(".cost").getByRole("button");
  await expect(cost).toHaveText("Ask to undo");
  await cost.press("Enter");
  await expect(notifications(player)).toContainText("The GM has been asked");
  await cost.press("Enter");
  expect((await undo(player, spell)).refused).toMatch(/Only the GM/);
  await expect(cards(gm).filter({ hasText: /Please undo this: Mage.*Mend/ })).toHaveCount(1);
  await expect(cards(player).filter({ hasText: "Please undo" }).locator(".fourfold button")).toHaveCount(0);
  expect(await saved()).toEqual(healed);
  await grantUndo(gm);
  expect(await saved()).toEqual(fresh);
  await expect(cardAt(player, spell)).toContainText("This was undone.");
  expect(await sendJob(player, { action: "apply", keys: [`${spell}/${who}`] })).toBe("refusal.undone");

  const buy = { do: "buy", who, with: "sword" };
  const answers = await allAtOnce(
    [
      [gm, buy],
      [player, buy],
    ],
    [who],
  );
  expect(answers.filter(Boolean)).toEqual(["gear.tooDear"]);
  expect((await saved()).counters.purse).toBe(200);

  // Both have rolled before either pays.
  await loadDice(gm, [[4, 1]]);
  await loadDice(player, [[4, 1]]);
  const both = await Promise.all([gm, player].map((page) => run(page, cast, { apply: true })));
  expect(both.filter(({ refused }) => refused)).toHaveLength(1);
  expect((await saved()).pools.hp.value).toBe(11);

  await macroUpdate(gm, who, { "system.pools.hp.value": 0 });
  await loadDice(await caughtUp(player), d20s(1));
  const save = (await run(player, { do: "deathSave", who }, { apply: true })).id;
  expect((await undo(player, save)).refused).toMatch(/Only the GM/);
});

test("a player neither wards an NPC nor hurts one on a card that the GM cannot see", async ({ join }) => {
  const gm = await join("gm", withSettings({ extras: "wards", autoApply: true }));
  const { hero, goblin, swing } = await stage(gm);
  const player = await join("player");
  const ward = await run(player, { do: "ward", who: hero, to: [goblin], amount: 9 }, { apply: true });
  expect(ward.refused).toMatch(/Goblin/);
  await loadDice(player, d20s(15, 2, 15, 2));
  await run(player, swing, { mode: "self" });
  expect(await bodies(gm, goblin)).toEqual([30]);
  await run(player, swing, { mode: "public" });
  expect(await bodies(gm, goblin)).toEqual([26]);

  const [own, others] = [await run(player, damage(2, hero)), await run(gm, damage(3, hero))];
  expect((await undo(player, others.id)).refused).toMatch(/Only the GM/);
  expect((await undo(player, own.id)).refused).toBeUndefined();
  expect(await bodies(gm, hero)).toEqual([27]);
});

for (const generation of GENERATIONS)
  test(`with no GM, a player's entries wait on their User, and the GM can undo them later (v${generation})`, async ({
    join,
  }) => {
    const away = await join("gm", { generation });
    const { hero, heroId, goblin, swing } = await stage(away);
    const early = (await run(away, damage(1, hero), { apply: true })).id;
    const player = await join("player", { generation });
    await away.close();
    await player.waitForFunction(() => !game.users.activeGM);

    const hurt = (await run(player, damage(4, hero), { apply: true })).id;
    const mistake = (await run(player, damage(8, hero), { apply: true })).id;
    const sheet = await show(player, heroId);
    await showTab(sheet, "traits");
    await enter(sheet.getByLabel("Uses left of Chance"), "1");
    await expect.poll(() => historyOf(player)).toHaveLength(4);
    await run(player, { do: "condition", to: [hero], id: "deaf" }, { apply: true });
    await cardAt(player, mistake).getByRole("button", { name: "Undo", exact: true }).click();
    await expect.poll(() => bodies(player, hero)).toEqual([25]);
    await loadDice(player, d20s(1, 15, 15));
    const attack = (await run(player, swing)).id;
    expect((await run(player, { do: "reroll", who: hero, step: attack, die: 0 })).result.hits).toBe(2);
    expect((await undo(player, early)).refused).toMatch(/GM/);
    await reload(player);
    const made = await historyOf(player);

    const gm = await join("gm", { generation });
    await whenWritten(gm);
    expect(await historyOf(gm)).toEqual(made);
    await expect.poll(() => player.evaluate(() => game.user.flags.fourfold.entries)).toEqual({});
    await cardAt(gm, attack).getByRole("button", { name: "Apply", exact: true }).click();
    await expect.poll(() => bodies(gm, goblin)).toEqual([25]);
    for (const id of [early, hurt]) expect((await undo(gm, id)).refused).toBeUndefined();
    await expect.poll(async () => [await bodies(gm, hero), await statuses(gm, hero)]).toEqual([[30], ["deaf"]]);
  });
