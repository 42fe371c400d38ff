import { d20s, statuses } from "./card-helpers";
import { createActor, expect, lastCard, loadDice, openSheet, placeToken, targetToken, test } from "./table";

test("a player calls a shot and picks its effect, and the GM turns, applies and undoes it", async ({ join }) => {
  // With this latency, a changed card's buttons are pressed before its entry is finished.
  const gm = await join("gm", { game: "vorrengarde", theme: "dark", latency: 100 });
  const arm = (name) => ({ name, type: "vorrengardeWeapon", system: { dice: "1d8" } });
  const hero = {
    name: "Hero",
    type: "vorrengardeCharacter",
    system: { stats: { dexterity: 14 } },
    items: [arm("Sword")],
  };
  const foe = await createActor(gm, { name: "Bandit", type: "vorrengardeNpc", items: [arm("Axe"), arm("Knife")] });
  await placeToken(gm, await createActor(gm, hero, "player"), 0, 0);
  await placeToken(gm, foe, 1, 0, { actorLink: true });
  const borne = () => statuses(gm, `Actor.${foe}`);

  const player = await join("player", { game: "vorrengarde" });
  await targetToken(player, "Bandit");
  await (await openSheet(player, "Hero")).locator(".attacks").getByRole("button", { name: "Sword +0" }).click();
  const dialog = player.locator(".roll-dialog");
  await dialog.getByLabel("With", { exact: true }).selectOption("dexterity");
  await dialog.getByLabel("Difficulty").selectOption("small-spot");
  // Against Defense 11, half of the swings hit, and half of those pass the check.
  await expect(dialog.locator(".row", { hasText: "Called shot: Dexterity" })).toContainText("25%");
  await loadDice(player, [...d20s(15, 9), [8, 5], [3, 2]]);
  await dialog.getByRole("button", { name: "Roll", exact: true }).click();
  await expect(lastCard(gm).getByRole("button", { name: "Extra damage" })).toBeVisible();
  await expect(lastCard(player).locator(".offer")).toHaveText([/Disarm/, /Hamstring/, /Pin/]);

  await lastCard(gm).getByRole("button", { name: "Apply", exact: true }).click();
  await lastCard(player).getByRole("button", { name: "Disarm" }).click();
  await expect.poll(borne).toEqual(["disarmed"]);
  await expect(lastCard(player)).toContainText("Out of use: Axe");
  await expect(lastCard(player).locator(".offer")).toHaveCount(0);
  await lastCard(gm).getByRole("button", { name: "Instead: Knife" }).click();
  await expect(lastCard(player)).toContainText("Out of use: Knife");

  await lastCard(gm).getByRole("button", { name: "Pick another effect" }).click();
  await lastCard(player).getByRole("button", { name: "Pin:" }).click();
  await expect.poll(borne).toEqual(["pinned"]);
  await lastCard(gm).getByRole("button", { name: "Undo", exact: true }).click();
  await expect.poll(borne).toEqual([]);
});
