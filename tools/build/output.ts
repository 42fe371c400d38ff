import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";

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
