import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { SourceError } from "../sources/files";

/** A file of the built system: its path from the system's root, and its content. */
export type Built = [file: string, content: string | Uint8Array];

export const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

export function writeFiles(folder: string, files: Built[]): void {
  for (const [file, content] of files) {
    const target = path.join(folder, file);
    mkdirSync(path.dirname(target), { recursive: true });
    writeFileSync(target, content);
  }
}

/** Replaces `folder`, and writes the same files to a zip beside it. */
export function writeSystem(root: string, folder: string, files: Built[]): void {
  if ((root + path.sep).startsWith(folder + path.sep)) {
    throw new SourceError([`OUT: building there would replace ${folder}, which holds the project itself`]);
  }
  const zip = zipSync(Object.fromEntries(files.map(([file, content]) => [file, Buffer.from(content)])));
  rmSync(folder, { recursive: true, force: true });
  writeFiles(folder, files);
  writeFileSync(`${folder}.zip`, zip);
}
