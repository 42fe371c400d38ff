import { run } from "./card-helpers";
import { chooseOptions } from "./option-helpers";
import { enter, lowContrast, show } from "./sheet-helpers";
import { createActor, expect, lastCard, notifications, openTab, reload, test } from "./table";

declare const game, canvas, getDocumentClass;

test("one click borrows every extra, and a player's sheet follows and keeps its data", async ({ join }) => {
  const gm = await join("gm", { generation: 14 });
  const hero = await createActor(
    gm,
    { name: "Hero", type: "realmsCharacter", system: { counters: { tempHp: 7 } } },
    "player",
  );
  const sheet = await show(await join("player", { generation: 14 }), hero);
  const tempHp = sheet.getByRole("textbox", { name: /Temp/ });
  await expect(tempHp).toHaveCount(0);

  await chooseOptions(gm, async (window) => {
    await window.getByRole("button", { name: "Turn on every extra" }).click();
    await expect(window.getByRole("checkbox", { checked: false })).toHaveCount(0);
    expect(await lowContrast(window)).toEqual([]);
  });
  await expect(tempHp).toHaveValue("7");
  await chooseOptions(gm, (window) => window.getByRole("checkbox", { name: /^Wards/ }).uncheck());
  await expect(tempHp).toHaveCount(0);
  await chooseOptions(gm, (window) => window.getByRole("checkbox", { name: /^Wards/ }).check());
  await expect(tempHp).toHaveValue("7");
});

test("a Ruling is refused by name, changed, named on a card and reset", async ({ join }) => {
  const gm = await join("gm", { theme: "dark" });
  const hero = await createActor(gm, { name: "Hero", type: "realmsCharacter" });
  const body = () => gm.evaluate((id) => game.actors.get(id).system.pools.body.max, hero);
  await (await openTab(gm, "settings")).getByRole("button", { name: "Review the Rulings" }).click();
  const window = gm.locator(".rulings-window");
  const formula = window.getByRole("textbox", { name: "A pool's maximum" });

  await enter(formula, "@total");
  await expect(window.locator(".problem")).toContainText("A pool's maximum: the formula reads @total");
  await expect(formula).toHaveValue("@total");
  expect(await body()).toBe(15);
  await enter(window.getByRole("textbox", { name: "Attacks in dim light" }), "-4");
  await expect(window.getByRole("button", { name: "Reset: Attacks in dim light" })).toBeVisible();
  expect(await lowContrast(window)).toEqual([]);
  await enter(formula, "@sum");
  await expect.poll(body).toBe(30);
  await window.getByLabel("Which Rulings to show").selectOption("Changed");
  await expect(window.getByRole("listitem")).toHaveCount(2);

  await openTab(gm, "chat");
  await run(gm, { do: "attack", who: `Actor.${hero}`, method: "unarmed", light: "dim" });
  await expect(lastCard(gm)).toContainText(/Attacks in dim light: −4 in place of −\d/);
  await window.getByRole("button", { name: "Reset: A pool's maximum" }).click();
  await expect.poll(body).toBe(15);
  await reload(gm);
  expect(await gm.evaluate(() => game.settings.get("fourfold", "rulings"))).toBe('{"dimAttack":-4}');
});

test("another order in mid-fight pauses it, and it goes on from new rolls", async ({ join }) => {
  const gm = await join("gm");
  const tracker = await openTab(await join("player"), "combat");
  const initiatives = () => gm.evaluate(() => game.combat.combatants.map(({ initiative }) => initiative));
  await gm.evaluate(async () => {
    const combat = await getDocumentClass("Combat").create({ scene: canvas.scene.id, active: true });
    const entries = canvas.scene.tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: canvas.scene.id }));
    await combat.createEmbeddedDocuments("Combatant", entries);
    await combat.startCombat();
  });
  await expect(tracker).toContainText("Count 0");
  await chooseOptions(gm, async (window) => {
    await expect(window).toContainText("Another order pauses the fight");
    await window.getByRole("radio", { name: /^Sides/ }).check();
  });
  await expect(notifications(gm)).toContainText("The turn order has changed");
  expect(new Set(await initiatives())).toEqual(new Set([null]));
  await (await openTab(gm, "combat")).getByRole("button", { name: "Roll and begin", exact: true }).click();
  await expect(tracker).toContainText("Round 1");
  expect(Math.max(...(await initiatives()))).toBeLessThanOrEqual(6);
});
