import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/sources/files";
import { scratchProject } from "./project";

const burn = {
  creatures: { troll: { pools: { body: { max: 20 } }, items: [{ use: "fire-damage", grade: "vulnerability" }] } },
  steps: [{ do: "damage", to: ["troll"], parts: [{ amount: 4, type: "fire" }] }],
};

function play(content, ...args) {
  const env = { ...process.env, INIT_CWD: scratchProject([], { "given.json": content }) };
  const options = { cwd: ROOT, env, encoding: "utf8", maxBuffer: 2 ** 26 } as const;
  return spawnSync(process.execPath, ["--import", "tsx", "tools/play.ts", ...args], options);
}

test("a file with a byte order mark and Windows line ends, named from the caller's folder, gives a clean one's log", () => {
  const { status, stdout } = play(`\uFEFF${JSON.stringify(burn, null, 2).replaceAll("\n", "\r\n")}\r\n`, "given.json");
  expect(stdout).toBe(play(JSON.stringify(burn), "given.json").stdout);
  expect(stdout).toContain("+4 Fire Damage: Vulnerability");
  expect(status).toBe(0);
});

test("one scenario gives one result", () => {
  const { stdout } = play(JSON.stringify(burn), "--json", "given.json");
  expect(JSON.parse(stdout).creatures.troll.pools.body.value).toBe(12);
});

test("a bad scenario fails the run, while the others' long output arrives whole", () => {
  const { status, stdout } = play(JSON.stringify([{ gaem: 1 }, ...Array(300).fill(burn)]), "--json", "given.json");
  const results = JSON.parse(stdout);
  expect(results[0].error).toContain("gaem: unknown key");
  expect(results[300].creatures.troll.pools.body.value).toBe(12);
  expect(status).toBe(1);
});

test.each([
  ["Usage: ", "", []],
  ["--jsno", "", ["--jsno", "given.json"]],
  ["Cannot read absent.json", "", ["absent.json"]],
  ["given.json is not JSON", "{", ["given.json"]],
  ["given.json is larger than 10 MB", " ".repeat(10 * 2 ** 20 + 1), ["given.json"]],
  ["steps.0.do", '{"steps": [{"do": "dance"}]}', ["given.json"]],
])("it fails in one line with %j", (message, content, args) => {
  const { status, stdout, stderr } = play(content, ...args);
  expect(stderr.trim().split("\n")).toEqual([expect.stringContaining(message)]);
  expect([status, stdout]).toEqual([1, ""]);
});
