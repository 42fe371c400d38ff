import type { Locator, Page } from "@playwright/test";
import { expect, openTab } from "./table";

export const gameWindow = (page: Page) => page.locator(".game-window");

/** Opens the window for the game, its order and the extras, makes some choices and saves them. */
export async function chooseOptions(page: Page, choose: (window: Locator) => Promise<unknown>) {
  await (await openTab(page, "settings")).getByRole("button", { name: "Choose the game" }).click();
  await choose(gameWindow(page));
  await gameWindow(page).getByRole("button", { name: "Save" }).click();
  await expect(gameWindow(page)).toHaveCount(0);
}
