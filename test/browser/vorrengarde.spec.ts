import type { Page } from "@playwright/test";
import { d20s, GENERATIONS } from "./card-helpers";
import { closeWindow, expect, lastCard, loadDice, openSheet, openTab, selectToken, targetToken, test } from "./table";
import { combatOfSelected, endTurn } from "./tracker-helpers";

declare const canvas;

const hp = (page: Page, name: string) =>
  page.evaluate(
    (one) => canvas.tokens.placeables.find((token) => token.name === one).actor.system.pools.hp.value,
    name,
  );
const onCard = (page: Page, name: string) => lastCard(page).getByRole("button", { name, exact: true });

/** Presses a button of a token's sheet, and rolls its dialog with these dice. */
async function act(page: Page, who: string, name: string, dice: [number, number][]) {
  const sheet = await openSheet(page, who);
  await sheet.getByRole("button", { name }).first().click();
  await loadDice(page, dice);
  await page.locator(".roll-dialog button[type=submit]").click();
  await expect(page.locator(".roll-dialog")).toHaveCount(0);
  await closeWindow(sheet);
  await openTab(page, "chat");
}

for (const generation of GENERATIONS) {
  test(`a fight in Vorrengarde, on v${generation}`, async ({ join }) => {
    const gm = await join("gm", { game: "vorrengarde", generation });
    const player = await join("player", { game: "vorrengarde", generation, theme: "dark" });
    await selectToken(gm, "Duelist");
    await selectToken(gm, "Sentinel", { add: true });
    const tracker = await combatOfSelected(gm);
    await loadDice(player, [[6, 5]]);
    await (await openTab(player, "combat")).getByLabel("Roll initiative for Duelist").click();
    await expect(tracker.getByLabel("Initiative of Duelist")).toHaveValue("5");
    await loadDice(gm, [[6, 2]]);
    await tracker.getByText("Roll and begin").click();
    await expect(tracker.locator("[aria-current] > .row")).toContainText("Duelist");

    await targetToken(player, "Sentinel");
    await act(player, "Duelist", "Study Target", d20s(14));
    await expect(lastCard(player)).toContainText("Weak point found");
    await endTurn(player, gm);
    await expect(tracker.locator("[aria-current] > .row")).toContainText("Sentinel");

    await targetToken(player, "Sentinel");
    await act(player, "Duelist", "Read the Moment", d20s(10));
    await onCard(player, "Rapier").click();
    await loadDice(player, [...d20s(12), [6, 4], [6, 3]]);
    await player.locator(".roll-dialog button[type=submit]").click();
    await onCard(player, "Exploit: one more weapon die").click();
    await expect(onCard(player, "Exploit: one more weapon die")).toHaveCount(0);
    await expect(player.getByRole("button", { name: "Shove", exact: true })).toHaveCount(0);
    await expect(lastCard(player)).not.toContainText("Chain Mail");
    await openTab(gm, "chat");
    await expect(lastCard(gm)).toContainText("Exploit");
    await onCard(gm, "Apply").click();
    await expect.poll(() => hp(gm, "Sentinel")).toBe(28 - (4 + 3 + 1 - 1));

    await targetToken(gm, "Duelist");
    await act(gm, "Sentinel", "Longsword", [...d20s(10), [8, 6]]);
    await onCard(player, "Apply").click();
    await expect.poll(() => hp(player, "Duelist")).toBe(32 - 8);
    await endTurn(gm, player);
    await expect(tracker.locator(".tracker h2")).toHaveText("Round 2");

    await act(player, "Duelist", "Binding Vines", d20s(3));
    await openTab(gm, "chat");
    await lastCard(gm)
      .getByRole("button", { name: /Strength save/ })
      .click();
    await loadDice(gm, d20s(19));
    await gm.locator(".roll-dialog button[type=submit]").click();
    await expect(lastCard(gm)).toContainText("Failure");
    await onCard(gm, "Apply").click();
    const bound = () => gm.evaluate(() => canvas.tokens.placeables.some(({ actor }) => actor.statuses.has("grappled")));
    await expect.poll(bound).toBe(true);
    await act(player, "Duelist", "Keep concentrating", d20s(14));
    await expect.poll(bound).toBe(false);
  });
}
