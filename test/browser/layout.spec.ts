import { expect, openSheet, openTab, test } from "./table";

test("settings fit the sidebar, and Force open's dropdown lines up", async ({ join }) => {
  const gm = await join("gm", { game: "vorrengarde" });
  const settings = await openTab(gm, "settings");
  await (await openSheet(gm, "Duelist")).getByRole("button", { name: "Force open" }).click();
  await expect(gm.locator(".roll-dialog select").first()).toBeVisible();
  expect(await settings.evaluate((tab) => tab.scrollWidth - tab.clientWidth)).toBe(0);
  const top = async (label) => (await gm.locator(".roll-dialog").getByLabel(label).first().boundingBox()).y;
  expect(Math.abs((await top("What is in the way")) - (await top("A proper tool")))).toBeLessThan(12);
});
