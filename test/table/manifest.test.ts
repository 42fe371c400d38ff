import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readManifest } from "../../table/server/system.ts";

test.each([
  [undefined, /system\.json is missing/],
  ["{", /system\.json cannot be read/],
  ["{}", /"id" must be/],
  ['{ "id": "a/b" }', /"id" must be/],
])("the manifest %s is refused with its cause", async (text, cause) => {
  const folder = await mkdtemp(join(tmpdir(), "table-manifest-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  if (text) await writeFile(join(folder, "system.json"), text);
  await expect(readManifest(folder)).rejects.toThrow(cause);
});

test("Fourfold's manifest claims no verified version, since none has been run", async () => {
  expect(await readManifest(".")).not.toHaveProperty("compatibility.verified");
});
