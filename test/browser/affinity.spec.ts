import type { Page } from "@playwright/test";
import { enter, lowContrast, toggleMode } from "./sheet-helpers";
import { button, closeWindow, expect, lastCard, loadDice, openSheet, openTab, targetToken, test } from "./table";
import { combatOfSelected, endTurn } from "./tracker-helpers";

declare const game, canvas;

const poolsOf = (page, name) =>
  page.evaluate((wanted) => {
    const { pools } = canvas.scene.tokens.getName(wanted).actor.system;
    return [pools.hp.value, pools.sp.value, pools.mp.value];
  }, name);

const applyLastCard = (page: Page) =>
  button(lastCard(page), /^Apply( all)?$/)
    .first()
    .click();

test("a GM and a player fight in beats, spending points", async ({ join }) => {
  const gm = await join("gm", { game: "affinity", generation: 13 });
  const player = await join("player", { game: "affinity", generation: 13, theme: "dark" });
  await gm.evaluate(() => {
    for (const token of canvas.tokens.placeables)
      if (token.document.actor.type.startsWith("affinity")) token.control({ releaseOthers: false });
  });
  const tracker = await combatOfSelected(gm);
  await loadDice(
    gm,
    [18, 3].map((face) => [20, face]),
  );
  await tracker.getByText("Roll and begin").click();
  await expect(tracker.locator(".slot")).toHaveText([/Now\s+Emberkin/, /Ogre/, /Poacher/]);

  await targetToken(player, "Ogre");
  const sheet = await openSheet(player, "Emberkin");
  await sheet.locator(".attacks").getByText("Flame Lash").click();
  const dialog = player.locator(".roll-dialog");
  await dialog.getByLabel("Points spent").fill("3");
  await expect(dialog.locator("output")).toHaveText("3");
  await expect(dialog.locator(".forecast")).toHaveText(/DC.*18.*3d6 Fire.*85% at \+0/s);
  await expect(dialog.locator(".forecast .odds")).toHaveCount(0);
  expect([...(await lowContrast(sheet)), ...(await lowContrast(dialog))]).toEqual([]);
  await loadDice(
    player,
    [2, 4, 5].map((face) => [6, face]),
  );
  await dialog.locator("button[type=submit]").click();
  await expect.poll(() => poolsOf(gm, "Emberkin")).toEqual([24, 8, 9]);

  await openTab(gm, "chat");
  const lash = gm.locator("#chat .chat-message", { hasText: "Flame Lash" }).first();
  await loadDice(gm, [[20, 4]]);
  await lash.getByRole("button", { name: "Agility save" }).click();
  await gm.locator(".roll-dialog button[type=submit]").click();
  await expect(gm.locator(".roll-dialog")).toHaveCount(0);
  await applyLastCard(gm);
  await expect.poll(() => poolsOf(gm, "Ogre")).toEqual([29, 6, 0]);

  await targetToken(player, "Emberkin");
  await sheet
    .locator(".support")
    .getByText("Granite Skin")
    .click({ modifiers: ["Shift"] });
  await applyLastCard(player);
  await expect(sheet.locator(".line.defense")).toContainText("15");
  await endTurn(player, gm);

  await targetToken(gm, "Emberkin");
  const ogre = await openSheet(gm, "Ogre");
  await ogre.locator(".attacks").getByText("Greataxe").click();
  await gm.getByLabel("Points spent").fill("2");
  await expect(gm.locator(".forecast .odds")).toHaveText("60%");
  await loadDice(gm, [
    [20, 9],
    [12, 6],
  ]);
  await gm.locator(".roll-dialog button[type=submit]").click();
  await closeWindow(ogre);
  await applyLastCard(gm);
  await endTurn(gm);
  await expect(tracker.locator("[aria-current] > .row")).toContainText("Poacher");
  await gm.evaluate(() => game.combat.nextTurn().then(() => {}));
  await expect.poll(() => poolsOf(player, "Emberkin")).toEqual([14, 8, 6]);
  await sheet.getByText("Let go").click();
  await expect(sheet.locator(".line.defense")).toContainText("13");
});

test("the GM's list of stats keeps the scores of one taken off, and tokens see as the Book says", async ({ join }) => {
  const gm = await join("gm", { game: "affinity", generation: 14 });
  const list = async (stats) => {
    await (await openTab(gm, "settings")).getByRole("button", { name: "Review the Rulings" }).click();
    const rulings = gm.locator(".rulings-window");
    await enter(rulings.getByRole("textbox", { name: "The list of stats" }), stats);
    await expect(rulings.getByRole("button", { name: "Reset: The list of stats" })).toBeVisible();
    await closeWindow(rulings);
  };
  const sheet = await openSheet(gm, "Emberkin");
  expect(await lowContrast(sheet)).toEqual([]);
  await list("Might, cunning");
  await expect(sheet.locator(".stat .name")).toHaveText(["Agility", "Might", "Cunning"]);
  await toggleMode(sheet);
  await sheet.getByLabel("Cunning").fill("4");
  await sheet.getByLabel("Cunning").press("Enter");
  await expect.poll(() => gm.evaluate(() => game.actors.getName("Emberkin").system.stats.Cunning)).toBe(4);
  await list("Intellect, Cunning");
  await expect(sheet.getByLabel("Intellect")).toHaveValue("3");
  await expect(sheet.getByLabel("Cunning")).toHaveValue("4");

  const horizon = () =>
    gm.evaluate(() => canvas.scene.tokens.getName("Emberkin").toObject().detectionModes.lightPerception?.range);
  await expect.poll(horizon).toBe(100);
  await gm.evaluate(() => canvas.scene.update({ "environment.darknessLevel": 0.5 }).then(() => {}));
  await expect.poll(horizon).toBe(50);
});
