import { readFileSync } from "node:fs";
import path from "node:path";

/** A file beside the built command, which tools/package/command.ts puts there. */
export const shipped = (file: string): string => path.resolve(import.meta.dirname, file);

export const readShipped = <T>(file: string): T => JSON.parse(readFileSync(shipped(file), "utf8"));
