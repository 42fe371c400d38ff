import { lstatSync, mkdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { install } from "../../tools/command/install";
import { contentsOf, scratchProject } from "./project";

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

const unwritable = zipSync({ lang: Buffer.from(""), "lang/en.json": Buffer.from("") });

test.each([
  ["noData", { "notes.txt": "" }, ".", zip],
  ["noData", { Data: "a file" }, ".", zip],
  ["noData", others, "Data", zip],
  ["noData", others, "absent", zip],
  ["checkout", { ...older, "Data/systems/fourfold/.git/HEAD": "" }, ".", zip],
  ["failed", { "Data/systems": "a file" }, ".", zip],
  ["failed", older, ".", unwritable],
])("refusal %#, %s, changes nothing", (key, files, named, content) => {
  const folder = scratchProject([], files);
  const refusal = expect.objectContaining({ words: expect.objectContaining({ key: `tools.install.${key}` }) });
  expect(() => install(path.join(folder, named), content)).toThrow(refusal);
  expect(contentsOf(folder)).toEqual(files);
});
