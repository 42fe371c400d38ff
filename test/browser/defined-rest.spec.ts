import { d20s, damage, run } from "./card-helpers";
import { openParty } from "./party-helpers";
import { lowContrast, show } from "./sheet-helpers";
import { createActor, expect, lastCard, loadDice, openTab, placeToken, test } from "./table";

declare const game, getDocumentClass;

test("a hero falls in a round of a fight, rests, divides the recovery pool and shares the loot", async ({ join }) => {
  const gm = await join("gm", { game: "defined" });
  const counters = { "statDamage:strength": 5, "statDamage:dexterity": 3 };
  const system = { level: 5, stats: { constitution: 16 }, pools: { hp: { max: 40 } }, counters };
  const id = await createActor(gm, { name: "Ash", type: "definedCharacter", system }, "player");
  const orc = await createActor(gm, { name: "Orc", type: "definedNpc" });
  const tokens = [await placeToken(gm, orc, 0, 0), await placeToken(gm, id, 1, 0)];
  const player = await join("player", { game: "defined", theme: "dark" });
  const sheet = await show(player, id);
  const form = (page) => page.locator(".roll-dialog").last();

  await run(gm, damage(50, `Actor.${id}`), { apply: true });
  await expect(sheet.getByLabel("Wounds")).toHaveValue("1");
  await gm.evaluate(async (ids) => {
    const combat = await getDocumentClass("Combat").create({ scene: game.scenes.active.id, active: true });
    const entries = ids.map((tokenId, index) => ({ tokenId, sceneId: game.scenes.active.id, initiative: 15 - index }));
    await combat.createEmbeddedDocuments("Combatant", entries);
  }, tokens);
  const tracker = await openTab(gm, "combat");
  await tracker.getByRole("button", { name: "Roll and begin" }).click();
  await tracker.getByRole("button", { name: "End turn", exact: true }).click();
  await expect(tracker.locator(".slots > li")).toHaveText([/Ash/, "Round 2", /Orc/]);
  const onlooker = await join("player2", { game: "defined" });
  await expect(lastCard(onlooker)).toContainText("Death save: not yet made");
  await loadDice(player, d20s(4, 15));
  await lastCard(player)
    .getByRole("button", { name: "Death save" })
    .click({ modifiers: ["Shift"] });
  await expect(sheet.getByLabel("Failed death saves")).toHaveValue("1");
  await expect(onlooker.locator("#chat")).not.toContainText("not yet made");
  expect((await run(player, { do: "deathSave", who: `Actor.${id}` })).refused).toContain("already made a death save");
  expect(await lowContrast(sheet)).toEqual([]);

  await run(gm, { do: "heal", to: [`Actor.${id}`], amount: 1 }, { apply: true });
  const rest = { do: "rest", who: `Actor.${id}`, kind: "long" };
  expect((await run(player, rest)).refused).toContain("is in a fight");
  await gm.evaluate(() => game.combat.delete());
  await sheet.getByRole("button", { name: "Rest period" }).click();
  await form(player).getByLabel("Roll a Heal check").check();
  await form(player).getByRole("button", { name: "Rest", exact: true }).click();
  await expect(sheet.getByLabel("HP", { exact: true })).toHaveValue("23");
  await expect(sheet.getByLabel("Failed death saves")).toHaveCount(0);
  await lastCard(player).getByRole("button", { name: "Divide the recovery pool" }).click();
  await form(player).getByLabel("Dexterity").fill("3");
  await expect(form(player)).toContainText("the pool holds 4");
  await form(player).getByLabel("Strength").fill("1");
  await expect(form(player)).toContainText("4 of 4 points placed");
  await form(player).getByRole("button", { name: "Divide", exact: true }).click();
  const stored = () => gm.evaluate((actor) => game.actors.get(actor).system.counters, id);
  await expect.poll(stored).toMatchObject({ "statDamage:strength": 4 });
  expect(await stored()).not.toHaveProperty(["statDamage:dexterity"]);

  const party = await openParty(gm);
  await party.getByLabel("Everyone").uncheck();
  await party.getByRole("checkbox", { name: "Ash", exact: true }).check();
  await party.getByRole("button", { name: "Quick Gold Value" }).click();
  await form(gm).getByLabel("Worth of the loot").fill("1200 + 300");
  await form(gm).getByLabel("GM's adjustment").fill("25");
  await expect(form(gm)).toContainText("175 gp");
  await form(gm).getByRole("button", { name: "Split" }).click();
  await expect.poll(stored).toMatchObject({ purse: 17_500 });
  await openTab(gm, "chat");
  await lastCard(gm).getByRole("button", { name: /^Undo/ }).first().click();
  await expect.poll(stored).not.toHaveProperty("purse");
});
