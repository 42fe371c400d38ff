import { openParty } from "./party-helpers";
import { lowContrast, show } from "./sheet-helpers";
import { cards, createActor, expect, lastCard, loadDice, notifications, test } from "./table";

test("the GM awards Karma, and a player spends it and takes a purchase back", async ({ join }) => {
  const gm = await join("gm");
  const id = await createActor(gm, { name: "Hero", type: "realmsCharacter" }, "player");
  const player = await join("player", { theme: "dark" });

  await (await openParty(gm)).getByRole("button", { name: "Award Karma" }).click();
  await gm.getByLabel("Karma for each").fill("800");
  await gm.getByLabel("What for").fill("The goblin cave");
  await gm.locator(".roll-dialog button[type=submit]").click();
  await expect(lastCard(player)).toContainText("The goblin cave");

  const sheet = await show(player, id);
  const line = (label: string) => sheet.locator(".line", { has: player.getByText(label, { exact: true }) });
  await sheet.getByRole("button", { name: "Skills", exact: true }).click();
  await line("Combat Training: Melee").getByRole("button", { name: "Learn" }).click();
  await sheet.getByRole("button", { name: "Learn: Style: Slashing" }).click();
  await sheet.getByRole("button", { name: "Strength 11" }).click();
  await expect(line("Karma to spend")).toContainText("50");

  await sheet.getByRole("button", { name: "Undo Combat Training: Melee" }).click();
  await expect(notifications(player).last()).toContainText("Undo Style: Slashing first");
  await sheet.getByRole("button", { name: "Undo Style: Slashing" }).click();
  await expect(line("Karma to spend")).toContainText("300");
  expect(await lowContrast(sheet)).toEqual([]);

  await sheet.getByRole("button", { name: "Hide", exact: true }).click();
  await player.getByLabel("Spend Karma on advantage").check();
  await loadDice(player, [
    [6, 2],
    [6, 5],
  ]);
  await player.locator(".roll-dialog button[type=submit]").click();
  await expect(cards(player)).toHaveCount(6);
  await expect(lastCard(player)).toContainText("14");
  await expect(line("Karma to spend")).toContainText("290");
});
