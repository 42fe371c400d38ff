import { test as base, expect, type BrowserContext, type Locator, type Page } from "@playwright/test";
import { randomUUID } from "node:crypto";

export { expect };

// The page's globals, for the functions below that run in it.
declare const game, canvas, CONFIG, getDocumentClass;

export type UserName = "gm" | "gm2" | "player" | "player2";

export interface Seat {
  generation?: 13 | 14;
  theme?: "light" | "dark";
  latency?: number;
  game?: string;
  /** In place of the test's own world. */
  world?: string;
  /** A new world's settings, as JSON. Unless this is given, it has had its welcome, so its chat starts empty. */
  settings?: string;
  /** In place of this checkout's table, such as "http://127.0.0.1:30500". */
  origin?: string;
}

interface Fixtures {
  /** Defaults for every `join`, set by `test.use({ seat })`. */
  seat: Seat;
  /** Page and console errors so far. Any left at the end fail the test, so splice out those that it expects. */
  errors: string[];
  /** Opens a ready page in this test's own world. */
  join: (user?: UserName, seat?: Seat) => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  seat: [{}, { option: true }],

  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  errors: async ({}, use) => {
    const errors: string[] = [];
    await use(errors);
    expect(errors, "page and console errors").toEqual([]);
  },

  join: async ({ browser, seat: defaults, errors }, use) => {
    const world = `test-${randomUUID()}`;
    const contexts: BrowserContext[] = [];
    await use(async (user = "gm", { origin = "", ...seat } = {}) => {
      const context = await browser.newContext();
      contexts.push(context);
      const page = await context.newPage();
      page.on("pageerror", (error) => errors.push(`${user}: ${error.stack || error.message}`));
      page.on("console", (message) => {
        if (message.type() === "error") errors.push(`${user}: ${message.text()} (${message.location().url})`);
      });
      const query = Object.entries({
        world,
        user,
        theme: "light",
        latency: process.env[user === "gm" ? "GM_LATENCY" : "OTHERS_LATENCY"] ?? 0,
        settings: '{"fourfold.welcomed":true}',
        ...defaults,
        ...seat,
      });
      await page.goto(
        `${origin}/?${new URLSearchParams(query.map(([key, value]) => [key, String(value)])).toString()}`,
      );
      await whenReady(page);
      // A GM's page is still telling the server that it is now the writer. An older table cannot wait for that.
      return origin ? page : caughtUp(page);
    });
    for (const context of contexts) await context.close();
  },
});

async function whenReady(page: Page) {
  // This looks on every frame, where a locator soon waits half a second between looks.
  await page.waitForFunction(() => document.body.dataset.ready, undefined, { timeout: 30_000 });
}

/** Gives the page back once it has every change that any other page has seen. */
export async function caughtUp(page: Page): Promise<Page> {
  await page.evaluate(() => game.time.sync());
  return page;
}

export async function reload(page: Page) {
  await page.reload();
  await whenReady(page);
}

/** Fixes the next dice that this page rolls. A roll beyond them throws. */
export async function loadDice(page: Page, dice: [sides: number, face: number][]) {
  await page.evaluate((queue) => {
    CONFIG.Dice.randomUniform = () => {
      const next = queue.shift();
      if (!next) throw new Error("More dice were rolled than the test loaded.");
      return 1 - (next[1] - 0.5) / next[0];
    };
  }, dice);
}

/** Creates an actor as a GM and returns its id. */
export function createActor(page: Page, data: object, owner?: UserName): Promise<string> {
  return page.evaluate(
    async ([source, ownerName]) => {
      const user = game.users.find(({ name }) => name.replace(/\W/g, "").toLowerCase() === ownerName);
      if (ownerName && !user) throw new Error(`There is no user "${ownerName}".`);
      const ownership = user && { ownership: { [user.id]: 3 } };
      return (await getDocumentClass("Actor").create({ ...source, ...ownership })).id;
    },
    [data, owner] as const,
  );
}

/** Places a token on a square of the grid as a GM and returns its id. */
export function placeToken(page: Page, actorId: string, column: number, row: number, data = {}): Promise<string> {
  return page.evaluate(
    async ([id, x, y, overrides]) => {
      const { size } = canvas.grid;
      const draft = await game.actors.get(id).getTokenDocument({ x: x * size, y: y * size, ...overrides });
      const [created] = await canvas.scene.createEmbeddedDocuments("Token", [draft.toObject()]);
      return created.id;
    },
    [actorId, column, row, data] as const,
  );
}

export function token(page: Page, idOrName: string): Locator {
  const quoted = JSON.stringify(idOrName);
  return page.locator(`#scene > .token:is([data-token-id=${quoted}], [aria-label=${quoted}])`);
}

export async function selectToken(page: Page, idOrName: string, { add = false } = {}) {
  await token(page, idOrName).click({ modifiers: add ? ["Shift"] : [] });
  await expect(token(page, idOrName)).toHaveAttribute("aria-pressed", "true");
}

/** Presses T on a token that is not yet a target. Works even when a window covers it. */
export async function targetToken(page: Page, idOrName: string, { add = false } = {}) {
  // The key goes to the token under the pointer before the focused one.
  await page.mouse.move(0, 0);
  await token(page, idOrName).press(add ? "Shift+T" : "t");
  await expect(token(page, idOrName)).toHaveClass(/targeted/);
}

export async function openSheet(page: Page, idOrName: string): Promise<Locator> {
  const tokenId = await token(page, idOrName).getAttribute("data-token-id");
  await token(page, idOrName).press("Enter");
  const sheetId = await page.evaluate((id) => canvas.tokens.get(id).actor.sheet.id, tokenId);
  const sheet = page.locator(`[id="${sheetId}"]`);
  await sheet.waitFor();
  return sheet;
}

export async function closeWindow(window: Locator) {
  await window.locator(".window-header [data-action=close]").click();
}

export async function openHud(page: Page, idOrName: string): Promise<Locator> {
  await token(page, idOrName).dispatchEvent("contextmenu");
  await page.locator("#token-hud").waitFor();
  return page.locator("#token-hud");
}

type SidebarTab = "chat" | "combat" | "actors" | "items" | "journal" | "compendium" | "settings";

export async function openTab(page: Page, tab: SidebarTab): Promise<Locator> {
  await page.locator(`#sidebar-tabs [data-tab=${tab}]`).click();
  return page.locator(`#${tab}`);
}

export async function openPack(page: Page, pack: string): Promise<Locator> {
  const directory = await openTab(page, "compendium");
  await directory.locator(`[data-pack="${pack}"] button`).click();
  return page.locator(`.application[data-pack="${pack}"]`);
}

/** Drags an entry of a pack, such as "fourfold.traits", onto a token or a sheet, and goes back to the chat. */
export async function dragFromPack(page: Page, pack: string, entryName: string, target: Locator) {
  const window = await openPack(page, pack);
  await window.getByRole("button", { name: entryName, exact: true }).dragTo(target);
  await window.locator(".window-header [data-action=close]").dispatchEvent("click");
  await page.locator("#sidebar-tabs [data-tab=chat]").dispatchEvent("click");
}

export async function setRollMode(page: Page, mode: "public" | "gm" | "blind" | "self") {
  const chat = await openTab(page, "chat");
  const generation = await page.evaluate(() => game.release.generation);
  await chat.locator("select[name=mode]").selectOption(generation === 13 ? `${mode}roll` : mode);
}

export function button(within: Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name, exact: true });
}

export function cards(page: Page): Locator {
  return page.locator("#chat .chat-message");
}

export function lastCard(page: Page): Locator {
  return cards(page).last();
}

export function dialog(page: Page): Locator {
  return page.locator("dialog.application").last();
}

export function notifications(page: Page): Locator {
  return page.locator("#notifications .notification");
}
