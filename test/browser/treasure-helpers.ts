import type { Locator, Page } from "@playwright/test";
import { openParty } from "./party-helpers";
import { enter, show, showTab } from "./sheet-helpers";
import { caughtUp, createActor, expect } from "./table";

declare const game, canvas, fromUuid;

// Steps that work in every game. Each that trades returns once its entry is in the history.

export interface Holdings {
  /** In the coin that prices are in. */
  coins: number;
  /** Such as "3 Rope", one for each stack, in order. */
  goods: string[];
}

/** What an actor has. Takes an actor's id, a token's id or a UUID. */
export const holdings = async (page: Page, id: string): Promise<Holdings> =>
  (await caughtUp(page)).evaluate(async (given) => {
    const { items, system } = game.actors.get(given) ?? canvas.tokens.get(given)?.actor ?? (await fromUuid(given));
    const count = (counter: string) => system.counters[counter] ?? 0;
    const goods = items
      .filter((one) => "quantity" in one.system)
      .map((one) => `${one.system.quantity + count(`gained:${one.id}`) - count(`used:${one.id}`)} ${one.name}`);
    return { coins: count("purse") / 100, goods: goods.toSorted() };
  }, id);

/** Item data from a game's compendium, given as quantities by name. */
export const goodsOf = (page: Page, gameId: string, wanted: Record<string, number>): Promise<object[]> =>
  page.evaluate(
    async ([pack, quantities]) => {
      const entries = await game.packs.get(pack).getDocuments();
      return Object.entries(quantities).map(([name, quantity]) => {
        const data = entries.find((one) => one.name === name).toObject();
        return { ...data, system: { ...data.system, quantity } };
      });
    },
    [`fourfold.${gameId}`, wanted] as const,
  );

interface Loot {
  name: string;
  kind: "chest" | "merchant" | "stash";
  coins?: number;
  goods?: Record<string, number>;
}

/** Creates a loot actor that is open to players, and returns its id. */
export async function createLoot(gm: Page, gameId: string, { name, kind, coins = 0, goods = {} }: Loot) {
  const system = { kind, open: true, counters: { purse: coins * 100 } };
  return createActor(gm, { name, type: `${gameId}Loot`, system, items: await goodsOf(gm, gameId, goods) });
}

/** Opens a merchant, a chest or the stash as a player does, from the party window, and closes that again. */
export async function openLoot(page: Page, name: string): Promise<Locator> {
  const party = await openParty(page);
  await party.getByRole("button", { name, exact: true }).click();
  const sheet = page.locator(".loot-sheet", { has: page.locator(".window-title", { hasText: name }) });
  await sheet.waitFor();
  await party.locator(".window-header [data-action=close]").dispatchEvent("click");
  return sheet;
}

/** Presses the loot button on the latest end-of-fight card. */
export async function openFallen(page: Page): Promise<Locator> {
  await page.locator("#sidebar-tabs [data-tab=chat]").dispatchEvent("click");
  await page.locator("#chat .fight-summary").last().getByRole("button", { name: "Loot the fallen" }).click();
  return page.locator(".fallen-window");
}

export async function openGear(page: Page, actorId: string): Promise<Locator> {
  const sheet = await show(page, actorId);
  await showTab(sheet, "gear");
  return sheet;
}

export const tradeDialog = (page: Page) => page.locator(".trade-dialog");

const latestEntry = (page: Page) => page.evaluate(async () => (await game.system.api.history())[0]?.id);

/** Does something, and waits for the entry that it makes. */
export async function recorded(page: Page, action: () => Promise<unknown>) {
  const before = await latestEntry(page);
  await action();
  await expect.poll(() => latestEntry(page)).not.toBe(before);
}

/** Fills in the open trade dialog, and waits for it to close. Give `to` only where there is a choice of receivers. */
export async function answer(page: Page, { count, to }: { count?: number; to?: string } = {}) {
  const dialog = tradeDialog(page);
  if (to) await dialog.getByLabel("To", { exact: true }).selectOption({ label: to });
  if (count) await enter(dialog.getByLabel("How many"), String(count));
  else await dialog.locator("[type=submit]").click();
  await expect(dialog).toHaveCount(0);
}

/** Presses a row's button in a loot sheet or the window of the fallen. Of a stack, it moves `count`. */
export async function trade(window: Locator, verb: "Buy" | "Sell" | "Take" | "Put in", item: string, count = 1) {
  const button = window.getByRole("button", { name: `${verb}: ${item}`, exact: true }).first();
  const quantity = button.locator("xpath=ancestor::tr").locator("td").first();
  const left = await quantity.evaluate((cell) => cell.querySelector("input")?.value ?? cell.textContent);
  await recorded(window.page(), async () => {
    await button.click();
    if (Number(left) > 1) await answer(window.page(), { count });
  });
}

/** Empties the first of the window's holders that has anything. */
export const takeAll = (window: Locator) =>
  recorded(window.page(), () => window.getByRole("button", { name: "Take all" }).first().click());

/** Splits among the whole party, from a loot sheet, the window of the fallen or a Gear tab. */
export async function splitCoins(window: Locator) {
  await window.getByRole("button", { name: "Split the coins" }).first().click();
  await answer(window.page());
}

export async function giveItem(gear: Locator, item: string, count: number, to?: string) {
  await gear.getByRole("button", { name: `Give: ${item}`, exact: true }).click();
  await answer(gear.page(), { count, to });
}

export async function giveCoins(gear: Locator, count: number, to?: string) {
  await gear.getByRole("button", { name: "Give coins" }).click();
  await answer(gear.page(), { count, to });
}

/** Drags a row of a sheet onto a token or another sheet, and drops it with `key` held. */
export async function dragItem(sheet: Locator, item: string, target: Locator, key?: string) {
  const { mouse, keyboard } = sheet.page();
  await sheet.locator("tr.draggable[data-item-id]:visible", { hasText: item }).locator("img").first().hover();
  await mouse.down();
  await target.hover();
  // Playwright often loses a drag that begins with a key held, so the key goes down only now.
  if (key) await keyboard.down(key);
  await mouse.up();
  if (key) await keyboard.up(key);
}
