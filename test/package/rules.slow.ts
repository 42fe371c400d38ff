import path from "node:path";
import { expect, test } from "vitest";
import { writeFiles } from "../../tools/build/output";
import { readText, ROOT } from "../../tools/sources/files";
import { scratchProject } from "../tools/project";
import { consumerOf, MINUTES, run } from "./consumer";

const TYPED = `import { GAMES, type Entry } from "@fourfold/rules";
import { catalogue, library } from "@fourfold/rules/catalogue";
import { playScenario } from "@fourfold/rules/scenario";
export const ids: string[] = GAMES.map(({ id }) => id);
export const first: Entry | undefined = catalogue[0];
// @ts-expect-error A log is text, so this passes only if the types are real.
export const log: number[] = playScenario({}, library).log;
`;

test("the rules install alone, run their README and bring their types", { timeout: 5 * MINUTES }, () => {
  const packed = scratchProject([]);
  const [{ filename }] = JSON.parse(
    run(ROOT, "npm", "pack", "-w", "@fourfold/rules", "--json", "--pack-destination", packed),
  );
  const folder = consumerOf(path.join(packed, filename), "--offline");
  const [, example] = /```js\n(.*?)```/s.exec(readText(folder, "node_modules/@fourfold/rules/README.md"));
  writeFiles(folder, [
    ["example.js", example],
    ["typed.ts", TYPED],
  ]);
  expect(run(folder, process.execPath, "example.js")).toMatch(/Cold Damage: Resistance.*\n16\n$/s);

  const tsc = path.join(ROOT, "node_modules/typescript/bin/tsc");
  run(folder, process.execPath, tsc, "--strict", "--module", "nodenext", "--lib", "es2023", "typed.ts");
  const script = 'console.log((await import("./typed.js")).ids.join())';
  expect(run(folder, process.execPath, "--input-type=module", "-e", script)).toContain("realms,defined,");
});
