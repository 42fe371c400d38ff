import { spawnSync } from "node:child_process";
import path from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/sources/files";
import { scratchProject } from "./project";

const IMPORTS = "eslint(no-restricted-imports)";
const importing = (from) => `export { thing } from "${from}";`;

/** Each file, its content, and the rule that must object to it, if any. */
const SAMPLES = [
  ["module/apps/a.ts", importing("../play/x")],
  ["module/apps/b.ts", importing("@fourfold/rules")],
  ["module/apps/c.ts", importing("../rules/core/world/world"), IMPORTS],
  ["module/apps/d.ts", importing("@fourfold/rules/scenario"), IMPORTS],
  ["module/apps/e.ts", importing("../../table/client/x"), IMPORTS],
  ["module/a.ts", importing("./rules"), IMPORTS],
  ["module/canvas/a.ts", importing("../apps/x"), IMPORTS],
  ["module/play/a.ts", importing("../data/x")],
  ["module/play/b.ts", importing("../apps/x"), IMPORTS],
  ["module/documents/a.ts", importing("../canvas/x"), IMPORTS],
  ["module/data/deep/a.ts", importing("../../play/x"), IMPORTS],
  ["module/data/a.ts", importing("../../table/x"), IMPORTS],
  ["module/rules/a.ts", importing("../data/x"), IMPORTS],
  ["module/rules/scenario/a.ts", importing("../../compat"), IMPORTS],
  ["module/rules/core/world/a.ts", importing("../../games/one"), IMPORTS],
  ["module/rules/core/world/b.ts", importing("node:fs"), IMPORTS],
  ["module/rules/core/rolls/a.ts", importing("../world/world")],
  ["module/rules/core/world/traits/a.ts", importing("../../rolls/plan"), IMPORTS],
  ["module/rules/core/values/a.ts", 'export type { World } from "../world/world";', IMPORTS],
  ["module/rules/core/rolls/b.ts", importing("../../registry"), IMPORTS],
  ["module/rules/games/one/a.ts", importing("../../core/rolls/x")],
  ["module/rules/games/one/b.ts", importing("../two"), IMPORTS],
  ["module/rules/games/one/c.ts", importing("../../extras/wards"), IMPORTS],
  ["module/rules/games/one/deep/a.ts", importing("../scores")],
  ["module/rules/games/one/deep/b.ts", importing("../../two/scores"), IMPORTS],
  ["module/rules/extras/one/a.ts", importing("../two"), IMPORTS],
  ["module/rules/games/one/random.ts", "export const roll = Math.random();", "eslint(no-restricted-properties)"],
  ["module/rules/core/clock.ts", "export const now = Date.now();", "eslint(no-restricted-globals)"],
  ["module/any.ts", "export const thing: any = 1;", "typescript(no-explicit-any)"],
  ["module/floating.ts", "export const save = async () => 1;\nsave();", "typescript(no-floating-promises)"],
  ["module/hen.ts", 'import { egg } from "./egg";\nexport const hen = () => egg;', "import(no-cycle)"],
  ["module/egg.ts", 'import { hen } from "./hen";\nexport const egg = () => hen;', "import(no-cycle)"],
  ["module/key.ts", 'import type { lock } from "./lock";\nexport const key = (one: typeof lock): unknown => one;'],
  ["module/lock.ts", 'import { key } from "./key";\nexport const lock: unknown[] = [key];'],
];

test("the linter objects to each forbidden sample, and to no other", () => {
  const root = scratchProject([".oxlintrc.json"], Object.fromEntries(SAMPLES));
  const modules = path.join(ROOT, "node_modules");
  const { stdout } = spawnSync(process.execPath, [path.join(modules, "oxlint/bin/oxlint"), "--type-aware", "-f=json"], {
    cwd: root,
    env: { ...process.env, PATH: [path.join(modules, ".bin"), process.env.PATH].join(path.delimiter) },
    encoding: "utf8",
  });
  const found = JSON.parse(stdout).diagnostics.map(({ filename, code }) => `${filename.replaceAll("\\", "/")} ${code}`);
  const wanted = SAMPLES.filter(([, , rule]) => rule).map(([file, , rule]) => `${file} ${rule}`);
  expect(new Set(found)).toEqual(new Set(wanted));
});
