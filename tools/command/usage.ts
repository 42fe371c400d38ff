import { parseArgs, type ParseArgsConfig } from "node:util";
import { phrase, type Text } from "@fourfold/rules";
import { translatorOf, type Library } from "@fourfold/rules/scenario";

/** A mistake in the arguments or in a file. It is printed as a message, without a stack trace. */
export class UsageError extends Error {
  constructor(readonly words: Text) {
    super();
  }
}

export const say = (words: Text, library: Library): string => phrase(words, translatorOf(library));

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function orExplain<T>(work: () => T, explain: (why: string) => Text): T {
  try {
    return work();
  } catch (error) {
    throw new UsageError(explain(messageOf(error)));
  }
}

type Options = NonNullable<ParseArgsConfig["options"]>;

const HELP = { help: { type: "boolean", short: "h" } } as const;

/** Parses a command's arguments. Every command takes `--help`, and an option that it does not take is a `UsageError`. */
export const parseArguments = <T extends Options>(
  args: string[],
  options: T,
): ReturnType<typeof parseArgs<{ options: T & typeof HELP; allowPositionals: true }>> =>
  orExplain(() => parseArgs({ args, options: { ...options, ...HELP }, allowPositionals: true }), String);

/** Sets the exit code instead of calling `process.exit`, which would cut off output to a pipe. */
export async function runCommand(library: Library, work: () => boolean | Promise<boolean>): Promise<void> {
  try {
    process.exitCode = (await work()) ? 0 : 1;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    console.error(say(error.words, library));
    process.exitCode = 1;
  }
}
