import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { text } from "@fourfold/rules";
import type { Site } from "../../table/server/files";
import { listen } from "../../table/server/listen";
import { readShipped, shipped } from "./shipped";
import { UsageError, messageOf } from "./usage";

/** Worlds are kept outside the package, which an update replaces. */
export async function serve(): Promise<{ url: string; worlds: string }> {
  const site: Site = {
    system: {
      folder: shipped("../fourfold"),
      manifest: readShipped("../fourfold/system.json"),
      packs: readShipped("packs.json"),
    },
    client: readFileSync(shipped("client.js"), "utf8"),
    pages: shipped("pages"),
    fontAwesome: shipped("fontawesome"),
  };
  const worlds = path.resolve(process.env.WORLDS || path.join(homedir(), ".fourfold", "worlds"), "fourfold");
  const port = process.env.PORT || "30400";
  try {
    const { url } = await listen(site, { port: Number(port), worlds, demos: shipped("demos") });
    return { url, worlds };
  } catch (error) {
    throw new UsageError(text("tools.serve.failed", { port, why: messageOf(error) }));
  }
}
