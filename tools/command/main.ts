#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { text, type Text } from "@fourfold/rules";
import type { Library } from "@fourfold/rules/scenario";
import { install } from "./install";
import { play } from "./play";
import { serve } from "./serve";
import { readShipped, shipped } from "./shipped";
import { runCommand, say, UsageError } from "./usage";

const library = readShipped<Library>("library.json");
const { version } = readShipped<{ version: string }>("../fourfold/system.json");
const [command, ...args] = process.argv.slice(2);

async function answer(): Promise<Text> {
  const usage = text("tools.usage");
  const [folder, ...more] = args.filter((one) => one !== "--downgrade");
  if (command === undefined) return text("tools.serve.open", await serve());
  if (command === "help" || [command, ...args].some((one) => one === "--help" || one === "-h")) return usage;
  if (command === "--version" || command === "-v") return version;
  if (command !== "install") throw new UsageError(text("tools.unknown", { command, usage }));
  if (!folder || more.length) throw new UsageError(text("tools.install.usage"));
  const zip = readFileSync(shipped("../fourfold.zip"));
  const target = install(folder, zip, { version, downgrade: args.includes("--downgrade") });
  return text("tools.install.done", { version, target });
}

await runCommand(library, async () => {
  if (command === "play") return play(args, ".", library);
  console.log(say(await answer(), library));
  return true;
});
