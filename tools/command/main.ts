#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { text, type Text } from "@fourfold/rules";
import type { Library } from "@fourfold/rules/scenario";
import { install } from "./install";
import { play } from "./play";
import { serve } from "./serve";
import { readShipped, shipped } from "./shipped";
import { parseArguments, runCommand, say, UsageError } from "./usage";

const library = readShipped<Library>("library.json");
const { version } = readShipped<{ version: string }>("../fourfold/system.json");
const usage = text("tools.usage");

function runInstall(args: string[]): Text {
  const { values, positionals } = parseArguments(args, { downgrade: { type: "boolean" } });
  if (values.help) return usage;
  const [folder] = positionals;
  if (!folder || positionals.length > 1) throw new UsageError(text("tools.install.usage"));
  const zip = readFileSync(shipped("../fourfold.zip"));
  const target = install(folder, zip, { version, downgrade: values.downgrade });
  return text("tools.install.done", { version, target });
}

/** With no arguments, serves the practice table. */
async function runDefault(args: string[]): Promise<Text> {
  const { values, positionals } = parseArguments(args, { version: { type: "boolean", short: "v" } });
  const [command] = positionals;
  if (values.help || command === "help") return usage;
  if (values.version) return version;
  if (command !== undefined) throw new UsageError(text("tools.unknown", { command, usage }));
  return text("tools.serve.open", await serve());
}

await runCommand(library, async () => {
  const args = process.argv.slice(2);
  if (args[0] === "play") return play(args.slice(1), ".", library);
  console.log(say(args[0] === "install" ? runInstall(args.slice(1)) : await runDefault(args), library));
  return true;
});
