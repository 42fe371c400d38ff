import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { text, type Text } from "@fourfold/rules";
import { playScenario, type Library, type PlayedScenario } from "@fourfold/rules/scenario";
import { orExplain, parseArguments, say, UsageError } from "./usage";

const MOST_MEGABYTES = 10;

function readScenarios(folder: string, file: string): unknown {
  const location = path.resolve(folder, file);
  const unreadable = (why: string): Text => text("tools.play.unreadable", { file, why });
  const { size } = orExplain(() => statSync(location), unreadable);
  if (size > MOST_MEGABYTES * 2 ** 20)
    throw new UsageError(text("tools.play.tooLarge", { file, most: MOST_MEGABYTES }));
  const content = orExplain(() => new TextDecoder().decode(readFileSync(location)), unreadable);
  return orExplain(
    () => JSON.parse(content),
    (why) => text("tools.play.notJson", { file, why }),
  );
}

function printLog({ log, result: { error } }: PlayedScenario, heading?: string): void {
  if (typeof error === "string") console.error(heading ? `${heading}: ${error}` : error);
  else console.log([...(heading ? [heading] : []), ...log, ""].join("\n"));
}

/** Plays the file that `args` name from `folder`, and says whether every scenario in it was valid. */
export function play(args: string[], folder: string, library: Library): boolean {
  const { values, positionals } = parseArguments(args, { json: { type: "boolean" } });
  const usage = text("tools.play.usage");
  if (values.help) {
    console.log(say(usage, library));
    return true;
  }
  const [file] = positionals;
  if (file === undefined || positionals.length > 1) throw new UsageError(usage);

  const given = readScenarios(folder, file);
  const many = Array.isArray(given);
  const played = (many ? given : [given]).map((scenario) => playScenario(scenario, library));
  const results = played.map(({ result }) => result);
  const heading = (index: number): string => say(text("tools.play.scenario", { index }), library);
  if (values.json) console.log(JSON.stringify(many ? results : results[0], null, 2));
  else played.forEach((one, index) => printLog(one, many ? heading(index) : undefined));
  return results.every((result) => !("error" in result));
}
