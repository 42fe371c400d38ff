import { GAMES } from "@fourfold/rules";
import type { Page } from "@playwright/test";
import { damage, run } from "./card-helpers";
import { beginFight, endFight, line, openHistory, story } from "./history-helpers";
import { openParty } from "./party-helpers";
import { enter, show } from "./sheet-helpers";
import {
  closeWindow,
  createActor,
  dialog,
  dragFromPack,
  expect,
  notifications,
  placeToken,
  test,
  token,
  type UserName,
} from "./table";
import {
  answer,
  createLoot,
  dragItem,
  giveCoins,
  giveItem,
  goodsOf,
  holdings,
  openFallen,
  openGear,
  openLoot,
  splitCoins,
  takeAll,
  trade,
  tradeDialog,
} from "./treasure-helpers";
import { historyOf, whenWritten } from "./writer-helpers";

declare const game, canvas;

/** Two players' characters and an orc, each with a token, in a world with no other character. */
async function gather(gm: Page, gameId: string) {
  await gm.evaluate(async () => {
    for (const one of [...canvas.scene.tokens.contents, ...game.actors.contents]) await one.delete();
  });
  const create = async (name: string, type: string, purse: number, goods: Record<string, number>, owner?: UserName) => {
    const items = await goodsOf(gm, gameId, goods);
    return createActor(gm, { name, type: gameId + type, system: { counters: { purse } }, items }, owner);
  };
  const ann = await create("Ann", "Character", 10_000, { Rope: 5 }, "player");
  const bo = await create("Bo", "Character", 0, { Rope: 1 }, "player2");
  const orc = await create("Orc", "Npc", 2000, { Dagger: 1, Rations: 2 });
  const tokens = [await placeToken(gm, ann, 1, 1), await placeToken(gm, bo, 1, 2), await placeToken(gm, orc, 1, 3)];
  return { ann, bo, orc: tokens[2], tokens };
}

async function fell(gm: Page, tokens: string[], foe: string) {
  await beginFight(gm, tokens);
  await run(gm, damage(999, await gm.evaluate((id) => canvas.tokens.get(id).actor.uuid, foe)), { apply: true });
  await endFight(gm);
}

for (const [index, { id }] of GAMES.entries())
  test(`${id}: a player loots, splits, gives, sells, buys and stashes, and a rewind takes it all back`, async ({
    join,
  }) => {
    const seat = { game: id, generation: index % 2 ? 13 : 14 } as const;
    const gm = await join("gm", seat);
    const { ann, bo, orc, tokens } = await gather(gm, id);
    const smith = await createLoot(gm, id, { name: "Smith", kind: "merchant", coins: 50, goods: { Rope: 3 } });
    const cart = await createLoot(gm, id, { name: "Cart", kind: "stash" });
    await fell(gm, tokens, orc);
    const everything = () => Promise.all([ann, bo, orc, smith, cart].map((one) => holdings(gm, one)));
    const before = await everything();
    const player = await join("player", seat);

    const fallen = await openFallen(player);
    await splitCoins(fallen);
    await takeAll(fallen);
    await expect(fallen).toContainText("Nothing to take.");
    await closeWindow(fallen);

    const gear = await openGear(player, ann);
    await giveItem(gear, "Rope", 2, "Bo");
    await giveCoins(gear, 7, "Cart");
    await dragItem(gear, "Rope", token(player, tokens[1]));
    await answer(player, { count: 3 });
    await closeWindow(gear);

    const stall = await openLoot(player, "Smith");
    await expect(stall.getByRole("row", { name: /Dagger/ }).locator("th small")).not.toBeEmpty();
    await trade(stall, "Sell", "Dagger");
    await trade(stall, "Buy", "Rope", 2);
    await closeWindow(stall);
    await trade(await openLoot(player, "Cart"), "Put in", "Rations", 1);

    const [dagger, rope] = (await goodsOf(gm, id, { Dagger: 1, Rope: 1 })).map(({ system }) => system.price);
    const spent = 2 * rope - dagger / 2;
    await expect.poll(everything).toEqual([
      { coins: 103 - spent, goods: ["1 Rations", "2 Rope"] },
      { coins: 10, goods: ["6 Rope"] },
      { coins: 0, goods: [] },
      { coins: 50 + spent, goods: ["1 Dagger", "1 Rope"] },
      { coins: 7, goods: ["1 Rations"] },
    ]);

    await line(await openHistory(gm), "The fight ends")
      .getByRole("button", { name: /^Rewind to here/ })
      .click();
    await dialog(gm).locator("[data-action=yes]").click();
    await expect.poll(everything).toEqual(before);
  });

test("two players who grab one thing get one between them, and its undo takes its sale with it", async ({ join }) => {
  const gm = await join("gm");
  const { ann, bo, orc, tokens } = await gather(gm, "realms");
  const smith = await createLoot(gm, "realms", { name: "Smith", kind: "merchant", coins: 50 });
  await fell(gm, tokens, orc);
  const players = [await join("player"), await join("player2")];
  const windows = await Promise.all(players.map(openFallen));

  for (const window of windows) await window.getByRole("button", { name: "Take: Rations" }).click();
  await answer(players[0]);
  await tradeDialog(players[1]).getByRole("button", { name: "Take" }).click();
  await expect(notifications(players[1]).filter({ hasText: "Orc no longer has that" })).toBeVisible();
  await closeWindow(tradeDialog(players[1]));

  // Once the rations are gone from both windows, no redraw is due that could replace a button.
  for (const player of players) await whenWritten(player);
  for (const window of windows) await expect(window.getByLabel("Take: Rations")).toHaveCount(0);
  const buttons = await Promise.all(windows.map((one) => one.getByLabel("Take: Dagger").elementHandle()));
  await Promise.all(buttons.map((button) => button.evaluate((element: HTMLElement) => element.click())));
  await expect.poll(async () => (await holdings(gm, orc)).goods).toEqual([]);
  await trade(await openLoot(players[0], "Smith"), "Sell", "Rations", 1);
  const goods = [...(await holdings(gm, ann)).goods, ...(await holdings(gm, bo)).goods];
  expect(goods.filter((one) => one.endsWith("Dagger"))).toEqual(["1 Dagger"]);

  await line(await openHistory(gm), "Ann takes 2 × Rations from Orc")
    .getByRole("button", { name: "Undo" })
    .click();
  await expect(dialog(gm)).toContainText("Ann sells Rations to Smith");
  await dialog(gm).locator("[data-action=yes]").click();
  await expect.poll(() => holdings(gm, smith)).toEqual({ coins: 50, goods: [] });
  await expect.poll(() => holdings(gm, orc)).toEqual({ coins: 20, goods: ["2 Rations"] });
});

test("a GM stocks a chest and copies with Ctrl, and players see and reach only what is open", async ({ join }) => {
  const gm = await join("gm");
  const { ann, bo, tokens } = await gather(gm, "realms");
  await createActor(gm, { name: "Traitor", type: "realmsCharacter" });
  const chest = await createActor(gm, { name: "Coffer", type: "realmsLoot" });
  const sheet = await show(gm, chest);
  await dragFromPack(gm, "fourfold.realms", "Dagger", sheet.locator(".heading img"));
  await expect(sheet.getByLabel("Quantity: Dagger")).toHaveValue("1");
  await sheet.getByRole("button", { name: "Browse gear" }).click();
  await gm.getByRole("button", { name: /Coffer: Dagger$/ }).click();
  await expect(sheet.getByLabel("Quantity: Dagger")).toHaveValue("2");
  await closeWindow(gm.locator(".application", { has: gm.locator(".listing") }));
  await enter(sheet.getByLabel("Coins", { exact: true }), "50");
  await expect(sheet).toContainText("Purse: 50");
  await dragItem(sheet, "Dagger", token(gm, tokens[1]), "Control");
  await expect.poll(async () => (await holdings(gm, bo)).goods).toEqual(["1 Rope", "2 Dagger"]);
  expect(await holdings(gm, chest)).toEqual({ coins: 50, goods: ["2 Dagger"] });

  const player = await join("player");
  const party = await openParty(player);
  await expect(party.locator(".member button, .tools button")).toHaveText([/Ann/, /Bo/, /Loot the fallen/, /History/]);
  await party.getByRole("button", { name: "Loot the fallen" }).click();
  await expect(player.locator(".fallen-window")).toContainText("Nobody has fallen");
  await closeWindow(player.locator(".fallen-window"));
  await closeWindow(party);
  expect((await story(player)).join()).not.toContain("Coffer");

  const gear = await openGear(player, ann);
  await dragItem(gear, "Rope", token(player, tokens[2]));
  await tradeDialog(player).getByRole("button", { name: "Give" }).click();
  await expect(notifications(player).filter({ hasText: "You cannot give to" })).toBeVisible();
  await closeWindow(tradeDialog(player));
  await closeWindow(gear);

  await sheet.getByLabel("Open to players").check();
  const opened = await openLoot(player, "Coffer");
  await takeAll(opened);
  await expect.poll(() => holdings(gm, ann)).toEqual({ coins: 150, goods: ["2 Dagger", "5 Rope"] });
  await run(player, { do: "undo", step: (await historyOf(player))[0].id });
  await expect.poll(() => holdings(gm, chest)).toEqual({ coins: 50, goods: ["2 Dagger"] });
  await sheet.getByLabel("Open to players").uncheck();
  await expect(opened).toHaveCount(0);

  await beginFight(gm, [await placeToken(gm, chest, 3, 3), tokens[0]]);
  expect(await gm.evaluate(() => game.combat.combatants.map(({ name }) => name))).toEqual(["Ann"]);
});
