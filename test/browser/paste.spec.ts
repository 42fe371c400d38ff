import type { Page } from "@playwright/test";
import { bodies, GENERATIONS, hurt, stage } from "./card-helpers";
import { line, openHistory, story } from "./history-helpers";
import { button, dialog, expect, openTab, placeToken, test } from "./table";
import { historyOf, macroDelete, sendJob, undo } from "./writer-helpers";

declare const game, canvas, getDocumentClass;

const OX = `Marsh Ox (Mammal)
Notes: Darkvision 90 feet
Body: 14 ( STR:5, AGIL:1, RESIL:4 )
Size Category: Large
Armor Class: 12
Attack: Horns
Number of d20s: 2
To-Hit Modifier: +3
Damage Type: piercing
Damage: 4 to 5 pts
Need <b>silver</b> to hit [[/r 1d6]]`;

test("a stat block is pasted, edited, copied and imported again", async ({ join }) => {
  const gm = await join("gm");
  await gm.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await openTab(gm, "actors");
  await gm.getByRole("button", { name: "Paste a stat block" }).click();
  const paste = gm.locator(".paste-window");
  await paste.getByLabel("Stat block", { exact: true }).fill(OX);
  await expect(paste.locator(".unread")).toContainText("Need <b>silver</b> to hit");
  // In Foundry each call fetches the whole compendium, so the preview must not make one at each key.
  await gm.evaluate(() => {
    game.packs.get("fourfold.traits").getDocuments = () => Promise.reject(new Error("The traits were fetched again."));
  });
  await paste.getByRole("button", { name: "Create the NPC" }).click();

  const sheet = gm.locator(".creature-sheet");
  await expect(sheet.locator(".gm-notes")).toContainText("Need <b>silver</b> to hit [[/r 1d6]]");
  await sheet.getByLabel("New attack").fill("Bite, 2 dice, piercing, 1 cold");
  await sheet.getByLabel("New attack").press("Enter");
  await expect(sheet.locator(".attacks")).toContainText("plus 1 Cold");
  await sheet.getByRole("button", { name: "Edit", exact: true }).click();
  await sheet.getByLabel("Typed Defense").fill("15");
  await sheet.getByLabel("Typed Defense").press("Enter");
  await expect(sheet.locator(".emblem.defense .sum")).toHaveText("15");
  await sheet.locator(".tools [popovertarget]").click();
  await sheet.getByRole("button", { name: "Copy as text" }).click();
  const copied = () => gm.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain("Attack: Horns, 2 dice, +3, 4 to 5 pts, piercing\n");
  const again = await gm.evaluate(
    async (text) => {
      const { actor, unread } = await game.system.api.importStatBlock(`${text}\nSmells bad`);
      return [actor.system.defense, actor.system.pools.body.max, actor.items.map(({ name }) => name).sort(), unread];
    },
    await copied(),
  );
  expect(again).toEqual([15, 14, ["Bite", "Darkvision", "Horns"], ["Smells bad"]]);
});

const importOx = (gm: Page): Promise<string> =>
  gm.evaluate(async (text) => (await game.system.api.importStatBlock(text)).actor.id, OX);

const oxIn = (page: Page, id: string) =>
  page.evaluate((one) => {
    const { _stats: _actorStats, items, ...actor } = game.actors.get(one)?.toObject() ?? {};
    return items && { ...actor, items: items.map(({ _stats, ...item }) => item) };
  }, id);

/** Gives an actor a new folder, and other settings that no sheet of Fourfold's edits. Returns the folder's UUID. */
const fileAway = (gm: Page, id: string): Promise<string> =>
  gm.evaluate(async (one) => {
    const folder = await getDocumentClass("Folder").create({ name: "Beasts", type: "Actor" });
    const settings = { "ownership.default": 1, "flags.world.herd": 3, "prototypeToken.displayName": 50 };
    await game.actors.get(one).update({ folder: folder.id, sort: 7, ...settings });
    return folder.uuid;
  }, id);

for (const generation of GENERATIONS) {
  test(`a pasted NPC is undone with what was done to it, and brought back (v${generation})`, async ({ join }) => {
    const [gm, player] = [await join("gm", { generation }), await join("player", { generation })];
    const id = await importOx(gm);
    expect([await story(gm), await story(player)]).toEqual([["Marsh Ox is made from a stat block"], []]);
    expect(await sendJob(player, { action: "createActor", id, actor: {}, title: "" })).toBe("refusal.gmOnly");
    await hurt(gm, 3, `Actor.${id}`);
    await fileAway(gm, id);
    const wounded = await oxIn(gm, id);

    const made = line(await openHistory(gm), "Marsh Ox is made from a stat block");
    await made.getByRole("button", { name: /^Undo/ }).click();
    await button(dialog(gm), "Undo them too").click();
    await expect.poll(() => oxIn(player, id)).toBeUndefined();
    await made.getByRole("button", { name: /^Bring back/ }).click();
    await dialog(gm).locator("[data-action=yes]").click();
    await expect.poll(() => oxIn(player, id)).toEqual(wounded);
  });
}

test("no undo or rewind leaves a pasted NPC's tokens without their actor", async ({ join }) => {
  const gm = await join();
  const { hero } = await stage(gm);
  const start = await hurt(gm, 1, hero);
  const [id, mistake] = [await importOx(gm), await importOx(gm)];
  const [second, first] = await historyOf(gm);
  await undo(gm, second.id);
  const token = await placeToken(gm, id, 4, 4);
  await hurt(gm, 2, hero);
  expect((await undo(gm, first.id)).refused).toMatch(/^Marsh Ox has a token on .*Delete its tokens first/);

  await sendJob(gm, { action: "rewind", to: start.id });
  expect([await bodies(gm, hero, `Actor.${id}`), await oxIn(gm, mistake)]).toEqual([[29, 14], undefined]);
  await macroDelete(gm, await gm.evaluate((one) => canvas.scene.tokens.get(one).uuid, token));
  await undo(gm, first.id);
  expect(await oxIn(gm, id)).toBeUndefined();
});

test("a rewind leaves a pasted NPC that was brought back, though its folder is gone", async ({ join }) => {
  const gm = await join();
  const { hero } = await stage(gm);
  const start = await hurt(gm, 1, hero);
  const id = await importOx(gm);
  const [ox, [made]] = [`Actor.${id}`, await historyOf(gm)];
  const folder = await fileAway(gm, id);
  const wound = await hurt(gm, 3, ox);
  await undo(gm, made.id, { withLater: true });
  const [deletion] = await historyOf(gm);
  await macroDelete(gm, folder);
  await undo(gm, deletion.id);
  expect(await oxIn(gm, id)).toMatchObject({ folder: null, sort: 7 });
  await placeToken(gm, id, 4, 4);

  for (const [to, body] of [
    [deletion, 14],
    [wound, 11],
    [start, 14],
  ]) {
    await hurt(gm, 2, hero);
    expect(await sendJob(gm, { action: "rewind", to: to.id })).toBeUndefined();
    expect(await bodies(gm, hero, ox)).toEqual([29, body]);
  }
});

test("a pasted NPC that the GM deletes stays deleted through an undo and its return", async ({ join }) => {
  const gm = await join();
  const { hero } = await stage(gm);
  const earlier = await hurt(gm, 1, hero);
  const id = await importOx(gm);
  const [made] = await historyOf(gm);
  await macroDelete(gm, `Actor.${id}`);
  expect((await undo(gm, earlier.id)).refused).toBeUndefined();
  expect((await undo(gm, made.id)).refused).toBeUndefined();
  const [undone] = await historyOf(gm);
  await undo(gm, undone.id);
  expect([await bodies(gm, hero), await oxIn(gm, id)]).toEqual([[30], undefined]);
});
