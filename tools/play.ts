import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { phrase, text, type Text } from "@fourfold/rules";
import { playScenario, speakerOf, type PlayedScenario } from "@fourfold/rules/scenario";
import { loadLibrary } from "./library";

const MOST_MEGABYTES = 10;

const library = loadLibrary();
const say = (key: string, data?: Record<string, Text>): string =>
  phrase(text(`tools.play.${key}`, data), speakerOf(library));

/** A mistake in the arguments or the file, which ends the run with one line. */
class UsageError extends Error {}

function orExplain<T>(key: string, file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new UsageError(say(key, { file, why: error instanceof Error ? error.message : String(error) }));
  }
}

function readScenarios(file: string): unknown {
  // npm runs a script from the project's root, and keeps the folder that it was called from in INIT_CWD.
  const location = path.resolve(process.env.INIT_CWD ?? ".", file);
  const { size } = orExplain("unreadable", file, () => statSync(location));
  if (size > MOST_MEGABYTES * 2 ** 20) throw new UsageError(say("tooLarge", { file, most: MOST_MEGABYTES }));
  const content = orExplain("unreadable", file, () => new TextDecoder().decode(readFileSync(location)));
  return orExplain("notJson", file, () => JSON.parse(content));
}

function printLog({ log, result: { error } }: PlayedScenario, heading?: string): void {
  if (typeof error === "string") console.error(heading ? `${heading}: ${error}` : error);
  else console.log([...(heading ? [heading] : []), ...log, ""].join("\n"));
}

function main(): boolean {
  const options = { json: { type: "boolean" }, help: { type: "boolean", short: "h" } } as const;
  const { values, positionals } = orExplain("arguments", "", () => parseArgs({ options, allowPositionals: true }));
  if (values.help) {
    console.log(say("usage"));
    return true;
  }
  const [file] = positionals;
  if (file === undefined || positionals.length > 1) throw new UsageError(say("usage"));

  const given = readScenarios(file);
  const many = Array.isArray(given);
  const played = (many ? given : [given]).map((scenario) => playScenario(scenario, library));
  const results = played.map(({ result }) => result);
  if (values.json) console.log(JSON.stringify(many ? results : results[0], null, 2));
  else played.forEach((one, index) => printLog(one, many ? say("scenario", { index }) : undefined));
  return results.every((result) => !("error" in result));
}

// Setting the code, where process.exit would stop at once, lets a pipe drain.
try {
  process.exitCode = main() ? 0 : 1;
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
