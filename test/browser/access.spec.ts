import { GAMES } from "@fourfold/rules";
import type { Locator, Page } from "@playwright/test";
import { button, expectAccessible, opens } from "./access-helpers";
import { bodies, d20s, run, stage } from "./card-helpers";
import { openParty } from "./party-helpers";
import { lowContrast, show } from "./sheet-helpers";
import { cards, createActor, expect, lastCard, loadDice, openTab, targetToken, test } from "./table";
import { seedDice } from "./tracker-helpers";
import { whenWritten } from "./writer-helpers";

declare const game, canvas, CONFIG;

const tab = (sheet: Locator, id: string) => sheet.locator(`nav [data-tab=${id}]`).press("Enter");

/** The demo's first character and NPC, with the NPC as the target. */
async function cast(page: Page) {
  const [hero, foe] = await page.evaluate(() =>
    ["Character", "Npc"].map((kind) => {
      const { id, actor, document } = canvas.tokens.placeables.find((one) => one.actor.type.endsWith(kind));
      return { token: id, uuid: actor.uuid, id: document.actorId };
    }),
  );
  await targetToken(page, foe!.token);
  return { hero: hero!, foe: foe! };
}

for (const [index, { id }] of GAMES.entries()) {
  test(`${id}: sheets, dialogs, cards and the tracker are accessible`, async ({ join }) => {
    test.slow();
    const gm = await join("gm", { game: id, generation: index % 2 ? 14 : 13 });
    const { hero, foe } = await cast(gm);
    const sheet = await show(gm, hero.id);
    const weapon = sheet.locator(".attacks tr button").first();

    await gm.evaluate(() => (CONFIG.Dice.randomUniform = () => 0.12));
    for (const control of [sheet.locator(".stat button.name").first(), weapon, weapon]) {
      const before = await cards(gm).count();
      await control.press("Shift+Enter");
      await expect(cards(gm)).toHaveCount(before + 1);
      // A button ignores presses until its last roll is saved.
      await whenWritten(gm);
    }
    await button(lastCard(gm), /^Apply/).press("Enter");
    await run(gm, { do: "condition", id: "prone", to: [hero.uuid] }, { apply: true });
    await gm.evaluate((to) => game.system.api.request({ do: "check", stat: "awareness", to }), [hero.uuid]);

    for (const control of [weapon, sheet.locator(".amounts button").first(), button(sheet, /rest/i)])
      await opens(control);
    await tab(sheet, "gear");
    await opens(sheet.locator("[data-action=shop]"));
    await show(gm, foe.id);
    await button(sheet, "Edit").press("Enter");
    await gm.evaluate(async (played) => {
      const entries = await game.packs.get(`fourfold.${played}`).getDocuments();
      const oneOfEach = new Map(entries.map((entry) => [entry.type, entry]));
      for (const entry of oneOfEach.values()) await entry.sheet.render({ force: true });
    }, id);
    await openParty(gm);

    const tracker = await openTab(gm, "combat");
    await gm.evaluate(() => canvas.tokens.placeables.forEach((one) => one.control({ releaseOthers: false })));
    for (const action of ["createCombat", "addSelected"])
      await tracker.locator(`[data-action=${action}]`).press("Enter");
    await expect(tracker.locator(".slot").first()).toBeVisible();
    // With every die the same, the sides would tie and roll again many times.
    await seedDice(gm);
    await button(tracker, "Roll and begin").press("Enter");
    await expect(tracker.locator("[aria-current]")).toBeVisible();
    await expectAccessible(gm);
  });
}

test("the windows that all games share are accessible", async ({ join }) => {
  test.slow();
  const gm = await join("gm", { settings: "{}" });
  const { hero } = await cast(gm);
  await expect(gm.locator("#chat .welcome")).toBeVisible();
  const settings = await openTab(gm, "settings");
  for (const name of ["Choose the game", "Review the Rulings", /^Refresh/]) await opens(button(settings, name));
  await opens(button(gm, "Sun and roof"));

  const rules = [{ kind: "power", damage: "2d6" }, { kind: "no-such-kind" }];
  const description = "<p>[[/check agility]] [[/damage 2d6 fire]]</p><p>[[/damage nonsense]]</p>";
  const items = [
    { name: "Breath", type: "trait", system: { rules } },
    { name: "Lore", type: "trait", system: { description } },
  ];
  const novice = await createActor(gm, { name: "Novice", type: "realmsCharacter" });
  const drake = await createActor(gm, { name: "Drake", type: "realmsNpc", items });
  await button(await show(gm, drake, "Breath"), "Edit").press("Enter");
  expect(await lowContrast(await show(gm, drake, "Lore"))).toEqual([]);
  const sheet = await show(gm, novice);
  await tab(sheet, "traits");
  const browser = await opens(button(sheet, "Browse traits"));
  await browser.locator("input").first().fill("darkvision");
  await opens(browser.locator("[data-action=giveActor]:visible").first());
  await tab(sheet, "actions");
  const builder = await opens(button(sheet, "Build this character"));
  await expectAccessible(gm, ".builder");
  await button(builder, "Next").press("Enter");
  await button(builder, "Human").press("Enter");
  const party = await opens(button(await openTab(gm, "actors"), /^Party$/));
  await opens(button(party, "Ask the players"));
  await openTab(gm, "chat");
  await run(gm, { do: "condition", id: "prone", to: [hero.uuid] }, { apply: true });
  await opens((await show(gm, hero.id)).locator(".conditions [role=link]"));
  await expectAccessible(gm);

  while (await button(builder, "Next").count()) {
    const step = await builder.locator("[aria-current=step]").getAttribute("id");
    await button(builder, "Next").press("Enter");
    await expect(builder.locator("[aria-current=step]")).not.toHaveId(step!);
    await expectAccessible(gm, ".builder");
  }
});

test("the window that pastes a stat block is accessible", async ({ join }) => {
  const gm = await join("gm");
  const paste = await opens(button(await openTab(gm, "actors"), "Paste a stat block"));
  await expect(paste.locator("textarea")).toBeFocused();
  await gm.keyboard.insertText("Wolf\nDefense: 12\nTraits: Nimble\nSmells bad");
  await expect(paste.locator(".unread")).toBeVisible();
  await expectAccessible(gm, ".paste-window");
});

test("the history, its dialogs and a recap are accessible to GM and player", async ({ join }) => {
  const gm = await join("gm");
  const { hero, heroId, swing, bite } = await stage(gm);
  await run(gm, { ...swing, dice: [15, 15] }, { apply: true });
  await run(gm, { do: "undo", step: (await run(gm, bite, { apply: true })).id });
  await run(gm, { do: "rest", kind: "long", to: [hero] }, { apply: true });
  const player = await join("player");
  for (const page of [player, gm]) {
    const sheet = await show(page, heroId);
    await tab(sheet, "history");
    await expect(sheet.locator(".history li")).toHaveCount(4);
    await opens(button(await openTab(page, "combat"), "History"));
    await expect(page.locator(".history-window li")).toHaveCount(4);
  }
  const history = gm.locator(".history-window");
  await opens(history.getByRole("button", { name: /^Rewind to here/ }).last());
  await opens(button(history, "Write a recap"));
  for (const page of [gm, player]) await expectAccessible(page);
});

test("an attack is rolled, applied and undone by keyboard, and the focus is never lost", async ({ join }) => {
  const gm = await join("gm");
  const { heroId, tokens, goblin } = await stage(gm);
  await targetToken(gm, tokens[0]!);
  const sheet = await show(gm, heroId);
  const press = async (...keys: string[]) => {
    for (const key of keys) await gm.keyboard.press(key);
  };
  const sword = sheet.locator(".attacks tr button").first();
  await sheet.locator("nav button").last().focus();
  await press("Tab", "Enter");
  await expect(gm.locator(".roll-dialog [type=submit]")).toBeFocused();
  await loadDice(gm, d20s(15, 15));
  await press("Enter");
  await expect(sword).toBeFocused();

  await button(lastCard(gm), "Apply").press("Enter");
  await expect(button(lastCard(gm), "Undo")).toBeFocused();
  expect(await bodies(gm, goblin)).toEqual([25]);
  await press("Space");
  await expect(button(lastCard(gm), "Apply")).toBeFocused();
  await press("Tab", "Tab", "Enter", "Tab", "Tab", "Tab", "Enter");
  await expect(lastCard(gm).locator(".overruled")).toHaveText("You halved it");
  await expect(button(lastCard(gm), "Overrule")).toBeFocused();

  await sheet.locator("nav [data-tab=traits]").press("Enter");
  await button(sheet, "In use: Chance").press("Enter");
  await expect(sheet.getByRole("button", { name: "In use: Chance", pressed: false })).toBeFocused();
});

test("the compendium browser is accessible", async ({ join }) => {
  const gm = await join("gm", { game: "affinity", generation: 13 });
  const browser = await opens(button(await openTab(gm, "compendium"), "Compendium browser"));
  await button(browser, "Creatures").press("Enter");
  await expect(browser.getByLabel("Order")).toBeVisible();
  await expectAccessible(gm, ".browser");
});
