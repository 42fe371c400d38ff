import { parseArgs } from "node:util";
import { startServer } from "./server.ts";

try {
  const { values } = parseArgs({ options: { system: { type: "string" } } });
  const { url } = await startServer({
    port: Number(process.env.PORT ?? 30400),
    system: values.system ?? process.env.SYSTEM ?? "dist/fourfold",
    worlds: process.env.WORLDS ?? ".worlds",
    demos: "table/demo",
  });
  console.log(`The practice table is open.\n  As the GM:   ${url}/\n  As a player: ${url}/?user=player`);
} catch (error) {
  console.error(`The practice table could not start. ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
