import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { playScenario } from "@fourfold/rules/scenario";
import { chromium } from "@playwright/test";
import { expect, onTestFinished, test } from "vitest";
import { writeFiles } from "../../tools/build/output";
import { findBrowser } from "../../tools/find-browser";
import { loadLibrary } from "../../tools/library";
import { contentsOf, scratchProject } from "../tools/project";
import { consumerOf, env, freshCopy, MINUTES, run } from "./consumer";

function fromTarball() {
  const copy = freshCopy();
  const [{ filename }] = JSON.parse(run(copy, "npm", "pack", "--json"));
  return path.join(copy, filename);
}

function fromGit() {
  const copy = freshCopy();
  run(copy, "git", "init");
  run(copy, "git", "add", ".");
  run(copy, "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "--no-gpg-sign", "-m", "All");
  return `git+${pathToFileURL(copy).href}`;
}

const burn = {
  creatures: { troll: { pools: { body: { max: 20 } }, items: [{ use: "fire-damage", grade: "vulnerability" }] } },
  steps: [{ do: "damage", to: ["troll"], parts: [{ amount: 4, type: "fire" }] }],
};

function checkPlay(command, folder) {
  writeFiles(folder, [["burn.json", JSON.stringify(burn)]]);
  expect(run(folder, command, "play", "burn.json")).toContain("+4 Fire Damage: Vulnerability");
  const { result } = playScenario(burn, loadLibrary());
  expect(JSON.parse(run(folder, command, "play", "--json", "burn.json"))).toEqual(result);
}

function checkInstall(command) {
  const foundry = scratchProject([], { "Data/worlds/mine/world.json": "{}" });
  expect(run(foundry, command, "install", ".")).toContain("is installed in");
  const system = path.join(foundry, "Data/systems/fourfold");
  const { esmodules, styles, languages, packs } = JSON.parse(readFileSync(path.join(system, "system.json"), "utf8"));
  const named = [
    ...esmodules,
    ...styles,
    ...languages.map((one) => one.path),
    ...packs.map((one) => `${one.path}/CURRENT`),
  ];
  expect(Object.keys(contentsOf(system))).toEqual(expect.arrayContaining(named));
}

function checkHelp(command, cwd) {
  for (const args of [["help"], ["-h"], ["install", "--help"]])
    expect(run(cwd, command, ...args)).toContain("--version");
  expect(run(cwd, command, "-v")).toMatch(/^\d+\.\d+\.\d+/);
}

function checkRefusals(command, cwd) {
  for (const [message, ...args] of [
    ["has no Data folder", "install", "."],
    ["Usage: fourfold install", "install"],
    ["--downgrad", "install", "--downgrad", "."],
    ["Usage: fourfold play", "play"],
    ["There is no command “dance”", "dance"],
  ]) {
    const refused = { status: 1, stdout: "", stderr: expect.stringContaining(message) };
    expect(spawnSync(command, args, { cwd, env, encoding: "utf8" })).toMatchObject(refused);
  }
}

async function checkTable(command) {
  const home = scratchProject([]);
  const server = spawn(command, { cwd: home, env: { ...env, HOME: home, PORT: "0", WORLDS: "" } });
  onTestFinished(() => void server.kill());
  const url = new URL(/http:\S+/.exec(String(await once(server.stdout, "data")))[0]);
  const second = spawnSync(command, { env: { ...env, PORT: url.port }, encoding: "utf8" });
  expect(second).toMatchObject({ status: 1, stderr: expect.stringContaining("Set PORT to another") });
  const { download } = await (await fetch(`${url.origin}/system.json`)).json();
  expect((await fetch(download)).status).toBe(200);

  const browser = await chromium.launch({ executablePath: findBrowser() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("response", (response) => response.ok() || faults.push(response.url()));
  await page.goto(url.href);
  await page.waitForFunction("globalThis.game?.ready && game.actors.size");
  await page.evaluate("game.actors.contents[0].sheet.render({ force: true }).then(() => document.fonts.ready)");
  await page.locator(".fourfold.sheet").waitFor();
  expect(faults).toEqual([]);
  expect(readdirSync(path.join(home, ".fourfold/worlds/fourfold"))).toContain("realms.v13.json");
}

test.each([
  ["npm pack", fromTarball],
  ["a git URL", fromGit],
])("installed from %s, the command plays, installs and serves", { timeout: 10 * MINUTES }, async (_, source) => {
  const folder = consumerOf(source());
  const modules = path.join(folder, "node_modules");
  expect(readdirSync(modules).filter((name) => !name.startsWith("."))).toEqual(["fourfold"]);
  const before = contentsOf(path.join(modules, "fourfold"));
  const command = path.join(modules, ".bin/fourfold");
  checkPlay(command, folder);
  checkInstall(command);
  checkHelp(command, folder);
  checkRefusals(command, folder);
  await checkTable(command);
  expect(contentsOf(path.join(modules, "fourfold"))).toEqual(before);
});
