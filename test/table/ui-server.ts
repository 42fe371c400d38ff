import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { startServer } from "../../table/server/server.ts";
import { test as base } from "../browser/table.ts";

/** The browser fixtures, on a table of their own that runs the sample system. */
export const test = base.extend<object, { sampleTable: string }>({
  sampleTable: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use, { project, workerIndex }) => {
      const system = join(project.outputDir, `sample-${workerIndex}`);
      await cp(join(import.meta.dirname, "ui-fixture"), system, { recursive: true });
      await compilePack(join(system, "gear"), join(system, "packs/gear"));
      const worlds = join(system, "worlds");
      const { url, close } = await startServer({ port: 0, system, worlds, demos: system });
      await use(url);
      close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ sampleTable }, use) => use(sampleTable),
});
