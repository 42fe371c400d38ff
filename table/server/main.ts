import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { startServer } from "./server.ts";
import { readManifest } from "./system.ts";

try {
  const { values } = parseArgs({ options: { system: { type: "string" } } });
  const given = values.system ?? process.env.SYSTEM;
  // npm runs scripts from the project's root, and keeps the caller's folder in INIT_CWD.
  const system = given ? resolve(process.env.INIT_CWD ?? "", given) : "dist/fourfold";
  const { id } = await readManifest(system);
  const { url } = await startServer({
    port: Number(process.env.PORT ?? 30400),
    system,
    worlds: join(process.env.WORLDS ?? ".worlds", id),
    demos: id === "fourfold" ? "table/demo" : undefined,
  });
  console.log(`The practice table is open.\n  As the GM:   ${url}/\n  As a player: ${url}/?user=player`);
} catch (error) {
  console.error(`The practice table could not start. ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
