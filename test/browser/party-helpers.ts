import type { Page } from "@playwright/test";
import { openTab } from "./table";

export async function openParty(gm: Page) {
  await (await openTab(gm, "actors")).getByRole("button", { name: "Party", exact: true }).click();
  return gm.locator(".party-window");
}
