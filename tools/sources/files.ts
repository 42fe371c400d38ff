import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse, YAMLError } from "yaml";

export const ROOT = path.resolve(import.meta.dirname, "../..");

/** Faults in the project's own sources. Each line names a file. */
export class SourceError extends Error {
  constructor(readonly problems: string[]) {
    super(problems.join("\n"));
  }
}

/** Every file below `folder`, sorted, as a path from `root` with forward slashes. Hidden files are left out. */
export function filesIn(root: string, folder: string): string[] {
  if (!existsSync(path.join(root, folder))) return [];
  return readdirSync(path.join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
    .flatMap((entry) => (entry.isDirectory() ? filesIn(root, `${folder}/${entry.name}`) : `${folder}/${entry.name}`))
    .toSorted();
}

export const readText = (root: string, file: string): string => readFileSync(path.join(root, file), "utf8");

export function readYaml(root: string, file: string): unknown {
  try {
    return parse(readText(root, file));
  } catch (error) {
    throw error instanceof YAMLError || error instanceof ReferenceError
      ? new SourceError([`${file}: ${error.message}`])
      : error;
  }
}
