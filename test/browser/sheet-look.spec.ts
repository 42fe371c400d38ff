import { expectAccessible } from "./access-helpers";
import { inMenu, show, showTab, stored } from "./sheet-helpers";
import { createActor, expect, openSheet, targetToken, test } from "./table";
import { historyOf, whenWritten } from "./writer-helpers";

declare const game, canvas;

const WARDEN = "demoWarden000000";

test("attacks show their odds against the target, to those who may know them", async ({ join }) => {
  const [gm, player] = [await join(), await join("player")];
  const sheets = [await openSheet(gm, "Warden"), await openSheet(player, "Warden")];
  const [gms, players] = sheets.map((sheet) => sheet.locator(".attacks tr", { hasText: "Flaming Sword" }));
  await expect(gms).toContainText(/3 dice \+2\s+4–6 Fire/);
  await expect(gms.locator(".odds")).toBeHidden();
  for (const page of [gm, player]) await targetToken(page, "Troll");
  await expect(gms.locator(".odds")).toHaveText("97.3%");
  await expect(players.locator(".odds")).toHaveText("?");
  await gm.evaluate(() =>
    canvas.tokens.placeables.find(({ name }) => name === "Troll").actor.update({ "system.bonuses.defense": 4 }),
  );
  await expect(gms.locator(".odds")).toHaveText("87.5%");
  await expect(sheets[1].locator(".attacks")).not.toContainText("%");
});

test("the player and the GM keep notes, and the GM's stay the GM's", async ({ join }) => {
  const [gm, player] = [await join(), await join("player")];
  const [gms, players] = [await show(gm, WARDEN), await show(player, WARDEN)];
  for (const sheet of [gms, players]) await showTab(sheet, "story");
  await players.getByRole("textbox", { name: "Notes", exact: true }).fill("Owes the miller");
  await gms.getByRole("textbox", { name: "Notes for the GM alone" }).fill("Is the heir");
  await gms.locator(".gm-notes").getByRole("button", { name: "Save" }).click();
  // The GM's save redraws the player's sheet, which saves what was being typed there.
  await expect
    .poll(async () => (await stored(gm, WARDEN)).system)
    .toMatchObject({ notes: "Owes the miller", gmNotes: "Is the heir" });
  expect(await players.innerHTML()).not.toContain("heir");
  await whenWritten(gm);
  expect([(await historyOf(gm)).length, (await historyOf(player)).length]).toEqual([2, 1]);

  await gm.evaluate(() => void (window.print = () => undefined));
  await (await inMenu(gms, "Print")).click();
  await gm.emulateMedia({ media: "print" });
  const printed = await gm.locator("body").innerText();
  for (const shown of ["Warden", "Flaming Sword", "Prowler", "Owes the miller"]) expect(printed).toContain(shown);
  for (const hidden of ["heir", "Practice table", "Spend Karma"]) expect(printed).not.toContain(hidden);
  expect((await gm.pdf()).toString("latin1").match(/\/Type \/Page\b/g)!.length).toBeLessThanOrEqual(2);
});

test("a long name and 60 items fit a small screen and a narrow window", async ({ join }) => {
  const gm = await join();
  await gm.setViewportSize({ width: 1366, height: 768 });
  const name = "Brynja Sigurdsdottir of the Nine Hollow Hills, Third of That Name";
  const items = Array.from({ length: 60 }, (_, index) => ({ name: `${name} ${index}`, type: "realmsWeapon" }));
  const sheet = await show(gm, await createActor(gm, { name, type: "realmsCharacter", items }));
  const [whole, open] = [(await sheet.boundingBox())!, (await sheet.locator(".tab-body").boundingBox())!];
  expect(whole.y + whole.height).toBeLessThanOrEqual(768);
  expect(open.height / whole.height).toBeGreaterThanOrEqual(0.6);
  for (const width of [770, 420]) {
    await sheet.evaluate((element, px) => (element.style.width = `${px}px`), width);
    for (const tab of ["actions", "gear"]) {
      await showTab(sheet, tab);
      const spills = await sheet
        .locator(".page, .rail, .tab-body")
        .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length);
      expect(spills, `${tab} at ${width}`).toBe(0);
    }
  }
});

test("an NPC is a stat block, and dying or dead changes a sheet", async ({ join }) => {
  const gm = await join();
  const troll = await openSheet(gm, "Troll");
  expect((await troll.boundingBox())!.width).toBe(420);
  await expect(troll.locator("nav")).toHaveCount(0);
  await troll.locator(".qualities").getByRole("button", { name: "Darkvision 60 ft" }).click();
  await expect(gm.locator(".item-sheet")).toContainText("Darkvision");

  const sheet = await show(gm, WARDEN);
  const setBody = (value) =>
    gm.evaluate(([id, to]) => game.actors.get(id).update({ "system.pools.body.value": to }), [WARDEN, value]);
  await setBody(-1);
  await expect(sheet.locator(".page.dying .state")).toHaveAttribute("data-name", "Dying");
  await expectAccessible(gm);
  await setBody(-100);
  await expect(sheet.locator(".page.dead .state")).toHaveAttribute("data-name", "Dead");
});
