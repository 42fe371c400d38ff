import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdir } from "node:fs/promises";
import { test as base, dialog, expect, openTab } from "../browser/table.ts";

declare const game, CONFIG;

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  baseURL: async ({}, use, info) => {
    const env = { ...process.env, PORT: "0", WORLDS: info.outputPath("worlds"), INIT_CWD: import.meta.dirname };
    const command = ["--import", "tsx", "table/server/main.ts", "--system", "plain-fixture"];
    const server = spawn(process.execPath, command, { env, stdio: ["ignore", "pipe", "inherit"] });
    const [greeting] = await once(server.stdout, "data");
    await use(/http:[^\s]+/.exec(String(greeting))?.[0]);
    server.kill();
  },
});

test("--system runs another system, in an empty world of its own", async ({ join }, info) => {
  const gm = await join("gm");
  expect(await readdir(info.outputPath("worlds"))).toEqual(["plain"]);

  // Left blank, the dialog gives the default type a free name. With no subtypes, it makes a base document.
  for (const [tab, name] of [
    ["actors", "Mule"],
    ["actors", "Mule (2)"],
    ["items", "Item"],
  ] as const) {
    await openTab(gm, tab);
    await gm.locator(`#${tab} .create-entry`).click();
    await dialog(gm).getByRole("button", { name: "Create" }).click();
    await expect(gm.locator(".sheet p")).toHaveText(`Edit ${name}`);
    await gm.keyboard.press("Escape");
  }

  const seen = await gm.evaluate(async () => {
    const [mule] = game.actors;
    await mule.update({ "system.driver": game.userId });
    const [effect] = await mule.createEmbeddedDocuments("ActiveEffect", [{ name: "Tired", origin: mule.uuid }]);
    return {
      actors: game.actors.size,
      driven: mule.system.driver === game.user,
      source: effect.sourceName,
      itemTypes: game.documentTypes.Item.map((type) => [type, game.i18n.localize(CONFIG.Item.typeLabels[type])]),
      numeric: [0, "1.5", "", null, "a"].map(Reflect.get(Number, "isNumeric")),
    };
  });
  expect(seen).toEqual({
    actors: 2,
    driven: true,
    source: "Mule",
    itemTypes: [["base", "Item"]],
    numeric: [true, true, false, false, false],
  });
});
