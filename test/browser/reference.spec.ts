import AxeBuilder from "@axe-core/playwright";
import { cardAt, run, stage } from "./card-helpers";
import { MARKUP, show } from "./sheet-helpers";
import { closeWindow, expect, test } from "./table";

test("reasons and conditions lead to their pages and items, and secrets hold", async ({ join }) => {
  const gm = await join("gm", { generation: 14, theme: "light" });
  const { hero, heroId, goblin, swing } = await stage(gm);
  await gm.evaluate(
    async ([uuids, name]) => {
      for (const [index, uuid] of uuids.entries()) {
        const description = `<p>${name.replace("<", "&lt;")}</p><section class="secret">Cursed</section>`;
        const system = { slug: `hide-${index}`, description, rules: [{ kind: "defense", value: "1" }] };
        await (
          await fromUuid(uuid)
        ).createEmbeddedDocuments("Item", [{ name: `Hide ${index}`, type: "trait", system }]);
      }
    },
    [[hero, goblin], MARKUP] as const,
  );
  await run(gm, { do: "condition", to: [hero], id: "prone" }, { apply: true });
  const { id } = await run(gm, { ...swing, dice: [18] }, { apply: true });

  await cardAt(gm, id).locator("summary").first().click();
  await cardAt(gm, id).getByRole("link", { name: "Hide 1" }).hover();
  await expect(gm.locator("#tooltip")).toHaveText(MARKUP);
  await cardAt(gm, id).locator('[data-topics*="figure.defense"]').first().click();
  await expect(gm.locator(".journal-sheet article h1")).toContainText("Defense");
  expect(
    (await new AxeBuilder({ page: gm }).include(".journal-sheet").withTags(["wcag2a", "wcag2aa"]).analyze()).violations,
  ).toEqual([]);
  const link = gm.locator('.journal-sheet [data-type="JournalEntryPage"]').first();
  const name = await link.evaluate(async (a) => (await fromUuid(a.dataset.uuid)).name);
  await link.click();
  await expect(gm.getByRole("heading", { name, exact: true, level: 1 }).last()).toBeVisible();

  const player = await join("player", { generation: 14, theme: "dark" });
  await expect(cardAt(player, id).locator("[data-topics]").first()).toBeAttached();
  expect(await cardAt(player, id).innerHTML()).not.toMatch(/hide.1/i);
  const sheet = await show(player, heroId);
  await sheet.getByRole("button", { name: "Remove: Prone" }).focus();
  await player.keyboard.press("Shift+Tab");
  await expect(player.locator("#tooltip")).toContainText("On the ground.");
  await player.keyboard.press("Enter");
  await expect(player.locator(".journal-sheet article")).toContainText(/prone/i);
  await closeWindow(player.locator(".journal-sheet"));
  await sheet.locator(".defense .sum").click();
  await sheet.getByRole("link", { name: "Hide 0" }).click();
  await expect(player.locator(".window-title", { hasText: "Hide 0" })).toBeVisible();
});
