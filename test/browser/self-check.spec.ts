import { AxeBuilder } from "@axe-core/playwright";
import { readFixture, savedWorld } from "./saved-world";
import { expect, openTab, reload, test } from "./table";
import { whenWritten } from "./writer-helpers";

declare const game, Hooks;

async function start(gm) {
  await (await openTab(gm, "settings")).getByRole("button", { name: "Check this install" }).click();
  const window = gm.locator("#fourfold-self-check");
  await window.getByRole("button", { name: "Start" }).click();
  return window;
}

const reportIn = (window) => window.getByLabel("Report", { exact: true }).inputValue({ timeout: 55_000 });

/** A fight in progress, once the page has caught up with it. */
async function inPlay(join, name, generation, theme = "light") {
  const { seat, stored } = savedWorld(generation, readFixture(`format-1/${name}.v${generation}.json`));
  const gm = await join("gm", { ...seat, theme });
  await gm.evaluate(() => game.settings.set("fourfold", "autoApply", game.release.generation === 14));
  await whenWritten(gm);
  // A GM's User names the tab that writes, which a reload changes.
  const withoutUsers = () => ({ ...stored(), documents: { ...stored().documents, User: [] } });
  return { gm, stored: withoutUsers, before: withoutUsers() };
}

for (const [name, generation, theme] of [
  ["realms", 13, "light"],
  ["defined", 14, "dark"],
  ["vorrengarde", 13, "dark"],
  ["affinity", 14, "light"],
] as const) {
  test(`the self-check passes in ${name} on v${generation}, and leaves a fight as it was`, async ({ join }) => {
    const { gm, stored, before } = await inPlay(join, name, generation, theme);
    const window = await start(gm);
    const report = await reportIn(window);
    expect(report).toContain("All 11 steps passed.");
    expect(report).toContain(`"game":"${name}"`);
    expect(stored()).toEqual(before);
    await expect(gm.locator(".application.sheet")).toHaveCount(0);
    if (generation === 14) return;
    const axe = new AxeBuilder({ page: gm }).include("#fourfold-self-check").withTags(["wcag2a", "wcag2aa"]);
    expect((await axe.analyze()).violations).toEqual([]);
    await gm.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await window.getByRole("button", { name: "Copy the report" }).press("Enter");
    await expect.poll(() => gm.evaluate(() => navigator.clipboard.readText())).toBe(report);
  });
}

test("the self-check reports what fails, and clears up after that and after a reload", async ({ join, errors }) => {
  const { gm, stored, before } = await inPlay(join, "realms", 13);
  await gm.evaluate(() => {
    Hooks.on("fourfold.preResolve", (command) => command.do !== "damage");
    Hooks.once("createScene", () => {
      throw new Error("A module broke.");
    });
  });
  const window = await start(gm);
  const report = await reportIn(window);
  expect(report).toMatch(
    /Failed: Place .*\n +A module broke.[^]*Failed: Apply[^]*Skipped: Undo[^]*Passed: Start a fight/,
  );
  expect(report).not.toContain("127.0.0.1");
  expect(errors.splice(0)).toEqual([expect.stringContaining("A module broke.")]);
  expect(stored()).toEqual(before);

  await gm.evaluate(() => void (game.combat.constructor.prototype.startCombat = () => new Promise(() => {})));
  await window.getByRole("button", { name: "Run again" }).click();
  await gm.waitForFunction(() => game.combats.contents[1]?.combatants.size, undefined, { timeout: 40_000 });
  await reload(gm);
  await expect.poll(stored).toEqual(before);
});
