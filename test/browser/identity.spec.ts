import type { Page } from "@playwright/test";
import { cardAt, run, stage, statuses } from "./card-helpers";
import { enter, lowContrast, show, stored } from "./sheet-helpers";
import { closeWindow, createActor, dragFromPack, expect, notifications, openTab, test, token } from "./table";

declare const game, getDocumentClass, fromUuid, CONFIG;

const create = (page: Page, data: object) =>
  page.evaluate(async (given) => (await getDocumentClass("Item").create(given)).uuid, data);
const update = (page: Page, uuid: string, changes: object) =>
  page.evaluate(async ([id, data]) => (await (await fromUuid(id)).update(data)).toObject().system, [
    uuid,
    changes,
  ] as const);
const offered = (page: Page) => page.evaluate(() => CONFIG.statusEffects.map(({ id, name }) => `${id} ${name}`));

test("a homebrew condition outlasts a new name, and replaces no other by its name", async ({ join }) => {
  const gm = await join("gm", { generation: 13 });
  const { heroId, goblin, swing } = await stage(gm);
  const strength = () => gm.evaluate(async (id) => (await fromUuid(id)).system.stats.strength, goblin);
  const weakness = (value) => [{ kind: "stat", stat: "strength", value }];
  const withered = await create(gm, { name: "Condition", type: "condition", system: { rules: weakness("-2") } });
  await update(gm, withered, { name: "Flétri" });
  const sword = await gm.evaluate((id) => game.actors.get(id).items.getName("Sword").uuid, heroId);
  await update(gm, sword, { "system.rules": [{ kind: "rider", condition: "flétri" }] });
  const card = cardAt(gm, (await run(gm, { ...swing, dice: [15, 2] }, { apply: true })).id);
  expect(await strength()).toBe(8);

  await update(gm, withered, { name: "Shrivelled" });
  await update(gm, withered, { "system.rules": weakness("-4") });
  expect(await strength()).toBe(6);
  await expect
    .poll(() => gm.evaluate(async (id) => (await fromUuid(id)).effects.map(({ name }) => name), goblin))
    .toEqual(["Shrivelled"]);
  await card.getByRole("button", { name: "Undo", exact: true }).click();
  await expect.poll(() => statuses(gm, goblin)).toEqual([]);
  await run(gm, { ...swing, dice: [15, 2] }, { apply: true });
  expect(await strength()).toBe(6);

  const namesake = await create(gm, { name: "Poisoned", type: "condition" });
  await expect(notifications(gm).last()).toContainText('yours has the Id "poisoned-2"');
  await create(gm, { name: "Shrivelled (Copy)", type: "condition", system: { slug: "flétri" } });
  expect(await offered(gm)).toEqual(
    expect.arrayContaining([
      "poisoned Poisoned",
      "poisoned-2 Poisoned",
      "flétri Shrivelled",
      "shrivelled-copy Shrivelled (Copy)",
    ]),
  );
  await gm.evaluate(async (id) => void (await fromUuid(id)).sheet.render({ force: true }), namesake);
  await enter(gm.getByLabel("Id", { exact: true }), "poisoned");
  await expect(gm.locator(".item-sheet")).toContainText("it replaces the shipped Poisoned");
});

test("a renamed copy of a shipped trait is homebrew, and stands beside the original", async ({ join }) => {
  const gm = await join();
  const { heroId, heroToken } = await stage(gm);
  const held = async () =>
    (await stored(gm, heroId)).items.slice(2).map(({ name, system }) => `${name} ${system.slug} ${system.origin}`);
  const drop = async (name) => {
    await (await openTab(gm, "items")).getByText(name).dragTo(token(gm, heroToken));
    await expect(notifications(gm).last()).toContainText(`Gave ${name}`);
  };
  await dragFromPack(gm, "fourfold.traits", "Soulless", token(gm, heroToken));
  await expect.poll(held).toEqual(["Soulless soulless book"]);
  const copy = await gm.evaluate(async () => {
    const source = (await game.packs.get("fourfold.traits").getDocuments()).find(({ name }) => name === "Soulless");
    return (await getDocumentClass("Item").create(game.items.fromCompendium(source))).uuid;
  });
  await update(gm, copy, { name: "Hollow" });
  await drop("Hollow");
  expect(await held()).toEqual(["Soulless soulless book", "Hollow hollow homebrew"]);
  await update(gm, copy, { name: "Empty" });
  await drop("Empty");
  expect(await held()).toEqual(["Soulless soulless book", "Empty hollow homebrew"]);

  const duplicate = await gm.evaluate(async (id) => {
    const { system } = await getDocumentClass("Item").create({
      ...game.actors.get(id).items.getName("Soulless").toObject(),
      name: "Void",
    });
    return [system.slug, system.origin];
  }, heroId);
  expect(duplicate).toEqual(["void", "homebrew"]);

  const own = await gm.evaluate((id) => game.actors.get(id).items.getName("Soulless").uuid, heroId);
  await update(gm, own, { name: "Husk" });
  await dragFromPack(gm, "fourfold.traits", "Soulless", token(gm, heroToken));
  await expect.poll(held).toEqual(["Husk soulless homebrew", "Empty hollow homebrew", "Soulless soulless book"]);

  const sheet = await show(gm, heroId, "Chance");
  await sheet.getByRole("button", { name: "Edit", exact: true }).click();
  await sheet.getByRole("button", { name: "Add a parameter" }).click();
  await enter(sheet.getByLabel("Uses", { exact: true }), "@amount1");
  const id = sheet.getByRole("group", { name: "Parameter 1" }).getByLabel("Id");
  await enter(id, "my-power");
  await expect(notifications(gm).last()).toContainText(`Id: "my-power" cannot be a parameter's id`);
  await enter(id, "my_power");
  await expect(sheet.getByLabel("Uses", { exact: true })).toHaveValue("@my_power");
  await closeWindow(sheet);
});

test("the Rulings say what a new list of stats breaks, and which other games share one", async ({ join }) => {
  const gm = await join("gm", { game: "affinity" });
  const items = [{ name: "Shove", type: "affinitySpell", system: { stat: "might" } }];
  await createActor(gm, { name: "Ana", type: "affinityCharacter", items });
  await (await openTab(gm, "settings")).getByRole("button", { name: "Review the Rulings" }).click();
  const row = (id) => gm.locator(`[data-ruling=${id}]`);
  await expect(gm.locator(".rulings-window")).toContainText("A change also holds in Vorrengarde.");
  await expect(gm.locator(".rulings-window .problem")).toHaveCount(0);
  await enter(row("statList").getByRole("textbox"), "Brawn, Endurance, Intellect, Presence");
  await expect(row("statList")).toContainText(/Off the list: Might.*Shove \(Ana\)/s);
  await expect(row("meleeStat")).toContainText("Might is not on the list of stats");
  expect(await lowContrast(gm.locator(".rulings-window"))).toEqual([]);
  await row("meleeStat").getByRole("combobox").selectOption("Brawn");
  await expect(row("meleeStat").locator(".problem")).toHaveCount(0);
});
