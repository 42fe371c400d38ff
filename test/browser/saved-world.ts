import { randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "./table";

export const readFixture = (name: string) =>
  JSON.parse(readFileSync(new URL(`../worlds/${name}`, import.meta.url), "utf8"));

/** A world of the server's, which starts from `data` if that is given. `stored` reads what the server has saved. */
export function savedWorld(generation: 13 | 14, data?: object) {
  const world = `saved-${randomUUID()}`;
  const file = join(test.info().project.outputDir, "worlds", "fourfold", `${world}.v${generation}.json`);
  mkdirSync(dirname(file), { recursive: true });
  if (data) writeFileSync(file, JSON.stringify(data));
  return { seat: { world, generation }, stored: () => JSON.parse(readFileSync(file, "utf8")) };
}
