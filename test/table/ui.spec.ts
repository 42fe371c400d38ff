import { AxeBuilder } from "@axe-core/playwright";
import {
  createActor,
  dialog,
  dragFromPack,
  openPack,
  setRollMode,
  expect,
  lastCard,
  loadDice,
  openHud,
  openSheet,
  openTab,
  placeToken,
  selectToken,
  targetToken,
  token,
} from "../browser/table.ts";
import { test } from "./ui-server.ts";

declare const canvas, foundry, game, CONFIG, Handlebars, Hooks;

async function placeHero(page, row = 1) {
  const prototypeToken = { displayName: 50, displayBars: 50, bar1: { attribute: "hp" } };
  return placeToken(page, await createActor(page, { name: "Ada <b>", type: "hero", prototypeToken }, "player"), 1, row);
}

for (const generation of [13, 14] as const) {
  test.describe(`generation ${generation}`, () => {
    test.use({ seat: { generation } });

    test("a sheet saves, keeps its focus and tab, takes a drop and posts a roll", async ({ join }) => {
      const gm = await join("gm");
      const hero = await placeHero(gm);
      const sheet = await openSheet(gm, hero);
      await expect(sheet).toHaveClass("application sheet hero");
      await sheet.getByLabel("Health").fill("4");
      await sheet.getByLabel("Health").press("Enter");
      await expect(sheet.getByLabel("Health")).toHaveAttribute("value", "4");
      await expect(sheet.getByLabel("Health")).toBeFocused();
      await expect(token(gm, hero).locator(".bar1")).toHaveAttribute("data-value", "4");

      await dragFromPack(gm, "sample.gear", "Rope", sheet);
      await expect(sheet.getByRole("listitem")).toHaveText(["Rope"]);

      await loadDice(gm, [[6, 5]]);
      await sheet.getByRole("button", { name: "Roll" }).hover();
      await expect(gm.locator("#tooltip")).toHaveText("<b>1d6</b>");
      await sheet.getByRole("button", { name: "Roll" }).click();
      await expect(lastCard(gm)).toContainText("Rolled 5");

      await sheet.getByText("Notes").click();
      await sheet.locator(".editor-content").fill("Brave");
      await sheet.locator("prose-mirror").getByText("Save").click();
      await expect(sheet.locator("prose-mirror")).toHaveAttribute("value", "Brave");
      await expect(sheet.locator("prose-mirror")).toBeVisible();
      await gm.keyboard.press("Escape");
      await expect(sheet).toHaveCount(0);
    });

    test("the board selects, targets, edits bars, hides and starts a combat", async ({ join }) => {
      const gm = await join("gm");
      const hero = await placeHero(gm);
      const player = await join("player");
      await selectToken(player, hero);
      await targetToken(player, hero);
      expect(await player.evaluate(() => [...game.user.targets].map(({ id }) => id))).toEqual([hero]);

      const hud = await openHud(gm, hero);
      for (const [typed, value] of [
        ["-3", "7"],
        ["+1", "8"],
        ["2", "2"],
      ]) {
        await hud.locator("[name=bar1]").fill(typed);
        await hud.locator("[name=bar1]").press("Enter");
        await expect(hud.locator("[name=bar1]")).toHaveAttribute("value", value);
        await expect(token(player, hero).locator(".bar1")).toHaveAttribute("data-value", value);
      }
      await hud.getByLabel("In combat").click();
      const tracker = await openTab(gm, "combat");
      await expect(tracker.locator(".combatant")).toHaveText(/Ada <b>/);
      await tracker.getByText("Begin combat").click();
      await expect(tracker).toContainText("Round 1");
      await hud.getByLabel("Hide from players").click();
      await expect(token(player, hero)).toBeHidden();
    });

    test("a created actor can be dropped on the board and moved", async ({ join }) => {
      const gm = await join("gm");
      const actors = await openTab(gm, "actors");
      await actors.getByText("Create Actor").click();
      await dialog(gm).getByLabel("Name").fill("Troll");
      await gm.keyboard.press("Enter");
      await expect(gm.locator(".hero .window-title")).toHaveText("Hero: Troll");
      await actors
        .getByRole("button", { name: "Troll" })
        .dragTo(gm.locator("#scene"), { targetPosition: { x: 150, y: 250 } });
      const place = () => gm.evaluate(() => canvas.tokens.placeables.map(({ center }) => center));
      await expect.poll(place).toEqual([{ x: 150, y: 250 }]);
      await token(gm, "Troll").dragTo(gm.locator("#scene"), { targetPosition: { x: 260, y: 140 } });
      await expect.poll(place).toEqual([{ x: 250, y: 150 }]);
    });

    test("a drop on a token, a status, the roll mode and a setting all reach the system", async ({ join }) => {
      const gm = await join("gm");
      const hero = await placeHero(gm);
      await gm.evaluate(() =>
        Hooks.on("dropCanvasData", ({ tokens }, { x, y, uuid }) => {
          document.title = `${tokens.placeables.find(({ bounds }) => bounds.contains(x, y)).id} ${uuid}`;
        }),
      );
      await dragFromPack(gm, "sample.gear", "Rope", token(gm, hero));
      await expect(gm).toHaveTitle(`${hero} Compendium.sample.gear.Item.rope000000000001`);

      await (await openHud(gm, hero)).locator("[data-status-id=dead]").click();
      await expect(token(gm, hero).locator(".token-effects img")).toHaveCount(1);

      await setRollMode(gm, "blind");
      const [key, mode] = generation === 13 ? ["rollMode", "blindroll"] : ["messageMode", "blind"];
      expect(await gm.evaluate((name) => game.settings.get("core", name), key)).toBe(mode);
      await (await openTab(gm, "settings")).getByLabel("Gritty").check();
      await expect.poll(() => gm.evaluate(() => game.settings.get("sample", "gritty"))).toBe(true);
    });

    test("the effect sheet adds a change", async ({ join }) => {
      const gm = await join("gm");
      const id = await createActor(gm, { name: "Ada", type: "hero", effects: [{ name: "Tough" }] });
      await gm.evaluate((actor) => void game.actors.get(actor).effects.contents[0].sheet.render(true), id);
      await gm.getByText("Add change").click();
      await gm.getByLabel("Key").fill("system.hp.max");
      await gm.getByLabel("Value").fill("2");
      await gm.getByRole("button", { name: "Save" }).click();
      await expect.poll(() => gm.evaluate((actor) => game.actors.get(actor).system.hp.max, id)).toBe(12);
    });
  });
}

test("a dialog gives typed values, or null when dismissed", async ({ join }) => {
  const gm = await join("gm");
  const content = `<input name="a.b" type="number" value="2" oninput="x"><input name="on" type="checkbox" checked>`;
  const ask = () => gm.evaluate((html) => foundry.applications.api.DialogV2.input({ content: html }), content);
  const answer = ask();
  await expect(dialog(gm).getByRole("spinbutton")).not.toHaveAttribute("oninput");
  await dialog(gm).getByText("Confirm").click();
  expect(await answer).toEqual({ "a.b": 2, on: true });
  const dismissed = ask();
  await dialog(gm).press("Escape");
  expect(await dismissed).toBeNull();
});

test("an observer's sheet is disabled", async ({ join }) => {
  const gm = await join("gm");
  const hero = await placeHero(gm);
  await (await openTab(gm, "actors")).getByLabel("Ownership").click();
  await dialog(gm).getByLabel("Player 2").selectOption("Observer");
  await dialog(gm).getByText("Confirm").click();
  const observer = await join("player2");
  await token(observer, hero).dblclick();
  await expect(observer.getByLabel("Health")).toBeDisabled();
  await expect(observer.getByRole("button", { name: "Roll" })).toBeDisabled();
});

test("a popped-out message follows its original", async ({ join }) => {
  const gm = await join("gm");
  await (await openSheet(gm, await placeHero(gm))).getByRole("button", { name: "Roll" }).click();
  await lastCard(gm).getByLabel("Pop out").click();
  await expect(gm.locator(".chat-popout")).toContainText("Rolled");
  await gm.evaluate(() => void game.messages.contents[0].update({ content: "Changed" }));
  await expect(gm.locator(".message-content")).toHaveText(["Changed", "Changed"]);
  await lastCard(gm).getByLabel("Delete").click();
  await expect(gm.locator(".chat-message")).toHaveCount(0);
});

test("templates get form helpers and refuse an unknown one", async ({ join }) => {
  const gm = await join("gm");
  const render = (template) =>
    gm.evaluate((source) => {
      const field = CONFIG.Actor.dataModels.hero.schema.getField("hp.max");
      return Handlebars.compile(source)({ field, choices: { a: "<i>", b: "B" } });
    }, template);
  expect(await render("{{formInput field value=3}}")).toMatch(/type="number" value="3".* name="system.hp.max"/);
  expect(await render("{{selectOptions choices selected='b'}}")).toBe(
    '<option value="a">&lt;i&gt;</option><option value="b" selected="">B</option>',
  );
  const unknown = gm.evaluate(() =>
    foundry.applications.handlebars.renderTemplate("systems/sample/unknown-helper.hbs"),
  );
  await expect(unknown).rejects.toThrow(/unknown-helper.hbs.*Missing helper: "add"/);
});

for (const theme of ["light", "dark"] as const) {
  test(`the ${theme} theme meets WCAG AA`, async ({ join }) => {
    const gm = await join("gm", { theme });
    const hero = await placeHero(gm);
    await (await openSheet(gm, hero)).getByRole("button", { name: "Roll" }).click();
    await expect(lastCard(gm)).toBeVisible();
    await openHud(gm, hero);
    await expect(await openPack(gm, "sample.gear")).toContainText("Tools");
    await openTab(gm, "chat");
    const { violations } = await new AxeBuilder({ page: gm }).withTags(["wcag2a", "wcag2aa"]).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
  });
}

test("cleanHTML removes scripts, styles and unlisted attributes, and keeps a dialog's fields", async ({ join }) => {
  const gm = await join("gm");
  const clean = (html) => gm.evaluate((given) => foundry.utils.cleanHTML(given), html);
  const unsafe = '<a href="javascript:void 0" onclick="void 0" download="a">A</a><style>a {}</style><script></script>';
  expect(await clean(unsafe)).toBe("<a>A</a>");
  const fields = '<input name="name" data-dtype="Number"><prose-mirror name="notes"></prose-mirror>';
  expect(await clean(fields)).toBe(fields);
});
