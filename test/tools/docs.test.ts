import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { currentPages } from "../../tools/docs/pages";

test("the generated pages are current", async () => {
  const pages = await currentPages();
  expect(pages).not.toEqual([]);
  for (const { file, content } of pages) expect(readFileSync(file, "utf8"), "run `npm run docs`").toBe(content);
});
