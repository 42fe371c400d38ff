import { expect, type Locator, type Page } from "@playwright/test";
import { caughtUp } from "./table";

declare const game, fromUuid, Hooks;

export const MARKUP = `<img src=x onerror="throw 1"> 'a' {{b}}`;

/** Opens the sheet of an actor, or of one of its items. */
export async function show(page: Page, actorId: string, itemName?: string): Promise<Locator> {
  await caughtUp(page);
  const id = await page.evaluate(
    async ([actor, name]) => {
      const owner = await fromUuid(`Actor.${actor}`);
      const { sheet } = name ? owner.items.find((item) => item.name === name) : owner;
      return (await sheet.render({ force: true })).id;
    },
    [actorId, itemName],
  );
  return page.locator(`[id="${id}"]`);
}

export const stored = async (page: Page, id: string) =>
  (await caughtUp(page)).evaluate((actor) => game.actors.get(actor).toObject(), id);

/** Waits until the sheet is drawn in the other mode. */
export async function toggleMode(sheet: Locator) {
  const edit = sheet.getByRole("button", { name: "Edit", exact: true });
  const before = await edit.getAttribute("aria-pressed");
  await edit.click();
  await expect(edit).not.toHaveAttribute("aria-pressed", before!);
}

export async function enter(input: Locator, value: string) {
  await input.fill(value);
  await input.press("Enter");
}

/** Starts to record each call of these hooks. */
export const recordHooks = (page: Page, hooks: string[]) =>
  page.evaluateHandle((names) => {
    const called: string[] = [];
    for (const hook of names) Hooks.on(hook, () => void called.push(hook));
    return called;
  }, hooks);

/** Starts to record each write to an actor, an item or the chat. */
export const recordWrites = (page: Page) =>
  recordHooks(page, ["updateActor", "updateItem", "createItem", "deleteItem", "createChatMessage"]);

/** The visible texts in a window that fall short of WCAG AA against what lies behind them. */
export const lowContrast = (window: Locator) =>
  window.locator(".window-content").evaluate((root) => {
    const channels = (colour: string) => colour.match(/[\d.]+/g)!.map(Number);
    const luminance = (colour: string) =>
      [0.2126, 0.7152, 0.0722].reduce((total, weight, index) => {
        const level = channels(colour)[index]! / 255;
        return total + weight * (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4);
      }, 0.05);
    const ground = (element: Element): string => {
      const { backgroundColor } = getComputedStyle(element);
      return channels(backgroundColor)[3] === 0 ? ground(element.parentElement!) : backgroundColor;
    };
    const hasText = (element: Element) =>
      element.matches("input[type=text], select") ||
      [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    return [...root.querySelectorAll("*")]
      .filter((element) => element.checkVisibility() && hasText(element))
      .filter((element) => {
        const ratio = luminance(getComputedStyle(element).color) / luminance(ground(element));
        return Math.max(ratio, 1 / ratio) < 4.5;
      })
      .map((element) => element.outerHTML.slice(0, 120));
  });

export const showTab = (sheet: Locator, id: string) => sheet.locator(`nav [data-tab=${id}]`).click();

/** Opens the sheet's menu, or that of a score, and returns one of its buttons. */
export async function inMenu(sheet: Locator, name: string | RegExp, score?: string): Promise<Locator> {
  await sheet.getByRole("button", { name: score ? `More: ${score}` : "More", exact: true }).click();
  return sheet.locator(".menu:popover-open").getByRole("button", { name });
}
