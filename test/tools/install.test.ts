import { lstatSync, mkdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { install as installRelease } from "../../tools/command/install";
import { UsageError } from "../../tools/command/usage";
import { contentsOf, scratchProject } from "./project";

const install = (folder, content, more = {}) => installRelease(folder, content, { version: "0.9.0", ...more });
const zip = zipSync({ "system.json": Buffer.from("new"), "lang/en.json": Buffer.from("words") });
const installed = { "Data/systems/fourfold/system.json": "new", "Data/systems/fourfold/lang/en.json": "words" };
const others = {
  "Config/options.json": "a",
  "Data/worlds/mine/world.json": "b",
  "Data/systems/other/system.json": "c",
};
const older = { "Data/systems/fourfold/system.json": "old", "Data/systems/fourfold/packs/gone/CURRENT": "old" };

test("an older install is replaced whole, and nothing else changes", () => {
  const folder = scratchProject([], { ...others, ...older });
  expect(install(folder, zip)).toBe(path.join(folder, "Data/systems/fourfold"));
  expect(contentsOf(folder)).toEqual({ ...others, ...installed });
});

test("an empty Data folder gets its systems folder", () => {
  const folder = scratchProject([]);
  mkdirSync(path.join(folder, "Data"));
  install(folder, zip);
  expect(contentsOf(folder)).toEqual(installed);
});

test("a link to a build elsewhere is replaced, and the build stays", () => {
  const [folder, build] = [scratchProject([], others), scratchProject([], { "system.json": "mine" })];
  symlinkSync(build, path.join(folder, "Data/systems/fourfold"), "junction");
  expect(lstatSync(install(folder, zip)).isDirectory()).toBe(true);
  expect(contentsOf(build)).toEqual({ "system.json": "mine" });
});

const holding = (version) => ({ "Data/systems/fourfold/system.json": JSON.stringify({ version }) });

test.each([
  ["0.9.0", {}],
  ["0.9.0-beta", {}],
  ["0.8.12", {}],
  ["0.10.0", { downgrade: true }],
])("version %s is replaced, given %o", (version, more) => {
  const folder = scratchProject([], holding(version));
  install(folder, zip, more);
  expect(contentsOf(folder)).toEqual(installed);
});

test("what an interrupted install left is cleared, and a like-named folder of the user's stays", () => {
  const own = { "Data/systems/.fourfold-backup/system.json": "mine" };
  const folder = scratchProject([], { ...older, ...own, "Data/systems/.fourfold-a1B2c3/new/lang/en.json": "half" });
  install(folder, zip);
  expect(contentsOf(folder)).toEqual({ ...own, ...installed });
});

test("an install that was cut off in mid-swap gets its old version back", () => {
  const folder = scratchProject([], { "Data/systems/.fourfold-a1B2c3/old/system.json": '{"version":"1.0.0"}' });
  expect(() => install(folder, zip)).toThrow(UsageError);
  expect(contentsOf(folder)).toEqual(holding("1.0.0"));
});

const unwritable = zipSync({ lang: Buffer.from(""), "lang/en.json": Buffer.from("") });

test.each([
  ["noData", { "notes.txt": "" }, ".", zip],
  ["noData", { Data: "a file" }, ".", zip],
  ["noData", others, "Data", zip],
  ["noData", others, "absent", zip],
  ["checkout", { ...older, "Data/systems/fourfold/.git/HEAD": "" }, ".", zip],
  ["newer", holding("0.10.0"), ".", zip],
  ["newer", holding("1.0.0-beta"), ".", zip],
  ["failed", { "Data/systems": "a file" }, ".", zip],
  ["failed", older, ".", unwritable],
])("refusal %#, %s, changes nothing", (key, files, named, content) => {
  const folder = scratchProject([], files);
  const refusal = expect.objectContaining({ words: expect.objectContaining({ key: `tools.install.${key}` }) });
  expect(() => install(path.join(folder, named), content)).toThrow(refusal);
  expect(contentsOf(folder)).toEqual(files);
});
