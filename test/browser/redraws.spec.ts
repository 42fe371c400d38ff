import type { Page } from "@playwright/test";
import { hurt, run, stage } from "./card-helpers";
import { recordHooks, show } from "./sheet-helpers";
import { expect, selectToken, test } from "./table";
import { drawn } from "./tracker-helpers";
import { createLoot, holdings, trade } from "./treasure-helpers";
import { macroGive, macroUpdate, muster, nextTurn, whenWritten } from "./writer-helpers";

declare const game, fromUuid;

/** Our windows put off a redraw for at most 100 ms, and timers fire in order. */
const afterDebounces = (page: Page) => page.evaluate(() => new Promise((fired) => setTimeout(fired, 200)));

test("a creature is worked out again when its actor or the time changes, and not for a redraw", async ({ join }) => {
  const gm = await join();
  const { hero, heroToken, tokens } = await stage(gm);
  await muster(gm, [
    [heroToken, 12],
    [tokens[0]!, 9],
  ]);
  await nextTurn(gm);
  await whenWritten(gm);
  const creature = () => gm.evaluateHandle(async (uuid) => (await fromUuid(uuid)).system.creature, hero);
  async function isRenewedBy(change: () => Promise<unknown>) {
    const before = await creature();
    await change();
    return before.evaluate((old, now) => old !== now, await creature());
  }
  expect(await isRenewedBy(() => drawn(gm))).toBe(false);
  expect(await isRenewedBy(() => macroUpdate(gm, hero, { "system.pools.body.value": 5 }))).toBe(true);
  expect(await isRenewedBy(() => macroGive(gm, hero, { name: "Knack", type: "trait" }))).toBe(true);
  expect(await isRenewedBy(() => gm.evaluate(() => game.time.advance(60)))).toBe(true);
});

test("a character's wound redraws neither a card nor the compendium browser", async ({ join }) => {
  const gm = await join();
  const { hero, base, swing } = await stage(gm);
  await run(gm, { ...swing, dice: [15, 2] });
  await gm.evaluate(() => game.system.api.openBrowser());
  await whenWritten(gm);
  const redrawn = await recordHooks(gm, ["renderChatMessageHTML", "renderCompendiumBrowser"]);
  await macroUpdate(gm, hero, { "system.pools.body.value": 5 });
  await afterDebounces(gm);
  await macroUpdate(gm, base, { name: "Snag" });
  await expect(gm.locator(".browser .name", { hasText: /^Snag$/ })).toBeVisible();
  expect(await redrawn.jsonValue()).toEqual(["renderCompendiumBrowser"]);
});

test("a purchase redraws the merchant for its own update, and once more when the entry is finished", async ({
  join,
}) => {
  const gm = await join("gm", { latency: 60 });
  const { hero, heroId, heroToken } = await stage(gm);
  await macroUpdate(gm, hero, { "system.counters.purse": 10_000 });
  await selectToken(gm, heroToken);
  const stall = await show(gm, await createLoot(gm, "realms", { name: "Smith", kind: "merchant", goods: { Rope: 3 } }));
  await afterDebounces(gm);
  const redrawn = await recordHooks(gm, ["renderLootSheet"]);
  await trade(stall, "Buy", "Rope");
  await expect(stall.getByRole("button", { name: "Sell: Rope" })).toBeVisible();
  await afterDebounces(gm);
  expect((await holdings(gm, heroId)).goods).toContain("1 Rope");
  expect(await redrawn.jsonValue()).toHaveLength(2);
});

test("a sheet's open menu and a number's reasons stay open through a wound", async ({ join }) => {
  const gm = await join();
  const { hero, heroId } = await stage(gm);
  const sheet = await show(await join("player"), heroId);
  const [open, body] = [sheet.locator(":popover-open"), sheet.getByLabel("Body", { exact: true })];
  await sheet.getByRole("button", { name: "More", exact: true }).click();
  await hurt(gm, 1, hero);
  await expect(body).toHaveValue("29");
  await expect(open).toContainText("Print");

  await sheet.getByRole("button", { name: "Defense: 8" }).click();
  const place = await open.boundingBox();
  await hurt(gm, 1, hero);
  await expect(body).toHaveValue("28");
  await expect(open).toContainText("Defense");
  expect(await open.boundingBox()).toEqual(place);
});
