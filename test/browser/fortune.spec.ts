import { damage, run } from "./card-helpers";
import { lowContrast, show } from "./sheet-helpers";
import { cards, createActor, expect, lastCard, loadDice, placeToken, test } from "./table";

declare const game, canvas, getDocumentClass;

const GAME = "vorrengarde";
const hero = (fortune: object) => ({
  name: "Hero",
  type: "vorrengardeCharacter",
  system: { level: 2, fortune },
  items: [{ name: "Sword", type: "vorrengardeWeapon", system: { slug: "sword", dice: "1d8" } }],
});

test("a player allots a point, turns a miss with Luck and asks for a Guardian", async ({ join }) => {
  const gm = await join("gm", { game: GAME });
  const id = await createActor(gm, hero({ luck: 3, guardian: 8, animal: 5 }), "player");
  const foe = await createActor(gm, { name: "Wolf", type: "vorrengardeNpc", prototypeToken: { actorLink: true } });
  const who = `Actor.${id}`;
  const player = await join("player", { game: GAME, theme: "dark" });
  const sheet = await show(player, id);
  await sheet.getByRole("button", { name: "Fortune" }).click();
  await expect(sheet.getByRole("button", { name: "Roll: Worldsway" })).toHaveCount(0);
  expect(await lowContrast(sheet)).toEqual([]);
  await sheet.getByRole("button", { name: "Raise Luck" }).click();
  await expect(sheet.locator(".vitals")).toContainText("4 / 4");

  await loadDice(player, [
    [20, 8],
    [8, 4],
  ]);
  await run(player, { do: "attack", who, to: [`Actor.${foe}`], with: "sword" });
  const swing = player.locator(".card", { hasText: "Sword" });
  await swing.getByText("Spend Luck (4 left)").click();
  await swing.getByRole("button", { name: "2 Luck: 8 → 10, Hit" }).click();
  await swing.getByRole("button", { name: "move the d8 from 4 to 5" }).click();
  await expect(swing.locator(".lead")).toContainText("5");
  await expect(sheet.locator(".vitals")).toContainText("1 / 4");

  expect((await run(player, { do: "fortune", who, stat: "worldsway" })).refused).toMatch(/GM/);
  await run(gm, { do: "fortune", who, stat: "worldsway", dice: [3] });
  await expect(lastCard(gm)).toContainText("Worldsway");
  await sheet.getByRole("button", { name: "Ask the GM" }).click();
  await player.getByLabel("The danger").fill("A bowman has me in sight");
  await player.locator(".roll-dialog button[type=submit]").click();
  await expect(lastCard(player)).toContainText("A bowman");
  await expect(cards(player).filter({ hasText: "Worldsway" })).toHaveCount(0);
  await expect(swing).toContainText("Spend Luck (1 left)");
  await expect(player.getByRole("button", { name: "Roll Guardian" })).toHaveCount(0);
  await gm.getByRole("button", { name: "Roll Guardian" }).click();
  await gm.getByLabel("Difficulty").selectOption("medium");
  await expect(gm.locator(".roll-dialog")).toContainText("16%");
  await loadDice(gm, [
    [20, 2],
    [20, 8],
  ]);
  await gm.locator(".roll-dialog button[type=submit]").click();
  await expect(lastCard(player)).toContainText("Success");
  await expect(swing).not.toContainText("Spend Luck");
});

test("Luck moves an initiative, and a Last Stand counts down until the fight ends", async ({ join }) => {
  const gm = await join("gm", { game: GAME, generation: 14 });
  const id = await createActor(gm, hero({ luck: 1, lastStand: 3 }), "player");
  const tokenId = await placeToken(gm, id, 0, 7);
  await loadDice(gm, [[6, 3]]);
  await gm.evaluate(
    async ([actorId, token]) => {
      const combat = await getDocumentClass("Combat").create({ scene: canvas.scene.id, active: true });
      await combat.createEmbeddedDocuments("Combatant", [{ actorId, tokenId: token, sceneId: canvas.scene.id }]);
      await combat.startCombat();
    },
    [id, tokenId],
  );
  await lastCard(gm).getByText("Spend Luck").click();
  await lastCard(gm).getByRole("button", { name: "from 3 to 4" }).click();
  await expect.poll(() => gm.evaluate(() => game.combat.combatants.contents[0].initiative)).toBe(4);

  await run(gm, damage(22, `Actor.${id}`), { apply: true });
  const vitals = (await show(gm, id)).locator(".vitals");
  await expect(vitals).toContainText(/Rounds left to stand\s+3/);
  await gm.evaluate(() => game.combat.nextTurn().then(() => null));
  await expect(vitals).toContainText(/Rounds left to stand\s+2/);
  await gm.evaluate(() => game.combat.delete().then(() => null));
  await expect(lastCard(gm)).toContainText(/Collapses.*Dying/s);
  await expect(lastCard(gm).getByRole("button", { name: "Death save" })).toBeVisible();
});
