import type { Locator } from "@playwright/test";
import { d20s } from "./card-helpers";
import { enter, inMenu, show } from "./sheet-helpers";
import {
  button,
  closeWindow,
  createActor,
  dialog,
  expect,
  lastCard,
  loadDice,
  openHud,
  openSheet,
  openTab,
  placeToken,
  selectToken,
  targetToken,
  test,
} from "./table";
import { endTurn } from "./tracker-helpers";
import { whenWritten } from "./writer-helpers";

/** Shift skips the roll's dialog. */
const roll = (control: Locator) => control.click({ modifiers: ["Shift"] });

test("a character is built, fights on the rondel, falls, is saved and rests", async ({ join }) => {
  test.slow();
  const gm = await join("gm");
  const mira = await createActor(gm, { name: "Mira", type: "realmsCharacter" }, "player");
  const bram = await createActor(gm, { name: "Bram", type: "realmsCharacter" });
  const club = { name: "Club", type: "realmsWeapon", system: { damageType: "blunt", weight: 1, attackDice: 1 } };
  const system = { pools: { body: { max: 30 } } };
  const ogre = await createActor(gm, { name: "Ogre", type: "realmsNpc", system, items: [club] });
  for (const [row, id] of [ogre, mira, bram].entries()) await placeToken(gm, id, 0, row);
  const player = await join("player", { theme: "dark" });
  const sheet = await openSheet(player, "Mira");
  const [body, conditions] = [sheet.getByLabel("Body", { exact: true }), sheet.locator(".conditions")];
  const bow = sheet.locator(".attacks").getByRole("button", { name: "Shortbow" });

  await test.step("the player builds her", async () => {
    await button(sheet, "Build this character").click();
    const builder = player.locator(".builder");
    const press = async (...names: string[]) => {
      for (const name of names) await button(builder, name).click();
    };
    await press("Next", "Dwarf", "Next", ...Array(4).fill("More: Agility"), "Next", "Learn: Ranged Fighting", "Next");
    await press("More: Shortbow", "More: Arrow × 20", "Next", "Finish");
    await expect(dialog(player)).toContainText(/3 points, \d+ cultural points/);
    await button(dialog(player), "Keep building").click();
    await builder.locator("[data-step=scores]").first().click();
    await press(...Array(3).fill("More: Resilience"), "Next", "Next", "Next", "Finish");
    await button(dialog(player), "Finish anyway").click();
    await expect(builder).toHaveCount(0);
    await expect(bow).toBeVisible();
    for (const part of [body, bow, ...(await sheet.locator(".stat").all())])
      await expect(part).toBeInViewport({ ratio: 0.9 });
  });

  const [mine, theirs] = [await openTab(gm, "combat"), await openTab(player, "combat")];
  await test.step("she stands up and shoots first", async () => {
    await (await openHud(gm, "Mira")).locator("[data-status-id=prone]").dispatchEvent("click");
    await gm.keyboard.press("Escape");
    await selectToken(gm, "Ogre");
    await selectToken(gm, "Mira", { add: true });
    await mine.locator("[data-action=createCombat]").click();
    await mine.locator("[data-action=addSelected]").click();
    await loadDice(player, [[12, 11]]);
    await theirs.getByLabel("Roll initiative for Mira").click();
    await expect(mine.getByLabel("Initiative of Mira")).toBeVisible();
    await loadDice(gm, [[12, 9]]);
    await mine.getByText("Roll and begin").click();
    await expect(theirs.locator(".slot")).toHaveText([/Now\s+Mira/, /Next\s+Ogre/]);
    await theirs.getByLabel("Mira stands up").click();
    await expect(conditions).toHaveCount(0);
    await expect(theirs.locator("[aria-current]")).toContainText("no movement");

    await targetToken(player, "Ogre");
    await loadDice(player, d20s(15, 15, 15, 15));
    await roll(bow);
    await openTab(gm, "chat");
    await expect(lastCard(gm)).toContainText("Shortbow");
    // The arrow has an Apply of its own until it is paid for.
    await expect(button(lastCard(gm), "Apply")).toHaveCount(1);
    await button(lastCard(gm), "Apply").click();
    await expect(lastCard(gm)).toContainText("Applied");
    await endTurn(player, gm);
  });

  await test.step("the ogre fells her, and her turn starts with a death save", async () => {
    await enter(body, "1");
    await targetToken(gm, "Mira");
    const ogreSheet = await openSheet(gm, "Ogre");
    await loadDice(gm, d20s(19));
    await roll(ogreSheet.locator(".attacks").getByRole("button", { name: "Club" }));
    await closeWindow(ogreSheet);
    await expect(lastCard(gm)).toContainText("Club");
    await button(lastCard(gm), "Apply").click();
    await expect(conditions).toContainText("Dying");
    await endTurn(gm, player);
    await openTab(player, "chat");
    await loadDice(player, d20s(2));
    await roll(lastCard(player).getByRole("button", { name: "Death save" }));
    await expect(lastCard(player)).toContainText(/fail/i);
    await expect(conditions).toContainText("Dying");
  });

  await test.step("an ally stabilizes her, and she rests", async () => {
    await openTab(gm, "chat");
    await targetToken(gm, "Mira");
    const ally = await show(gm, bram);
    await loadDice(gm, d20s(19));
    await roll(await inMenu(ally, "Stabilize"));
    await closeWindow(ally);
    await expect(lastCard(gm)).toContainText("Stabilize");
    await button(lastCard(gm), "Apply").click();
    await expect(conditions).toContainText("Stable");
    await (await openTab(gm, "combat")).locator("[data-action=turnFinish]").click();
    await expect(lastCard(player)).toContainText("The fight is over");
    await whenWritten(player);
    await roll(button(sheet, "Long rest"));
    await expect(conditions).toHaveCount(0);
    expect(Number(await body.inputValue())).toBeGreaterThan(0);
    await expect(gm.locator(".fourfold-clock")).toContainText("Day 1, 08:00");
  });
});
