import { createRequire } from "node:module";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { bundleClient } from "./bundle.ts";
import type { Site } from "./files.ts";
import { readSystem } from "./system.ts";

/** Makes the table from its sources, around the built system in `folder`. */
export async function buildSite(folder: string): Promise<Site> {
  const [system, client] = await Promise.all([readSystem(folder), bundleClient()]);
  return {
    system,
    client,
    pages: fileURLToPath(new URL("../client/ui", import.meta.url)),
    fontAwesome: dirname(createRequire(import.meta.url).resolve("@fortawesome/fontawesome-free/package.json")),
  };
}
