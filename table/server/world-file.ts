import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { USERS, type Demo, type WorldData } from "../client/core/shared/protocol.ts";

export function newWorld({ settings = {} }: Demo): WorldData {
  // The practice board shows everything, as Foundry does only with global illumination. It switches off at night.
  const environment = { globalLight: { enabled: true, darkness: { min: 0, max: 0.74 } } };
  const scene = { _id: "practiceScene001", name: "Practice", active: true, environment };
  return structuredClone({ documents: { User: Object.values(USERS), Scene: [scene] }, settings });
}

export function readWorld(file: string): WorldData | undefined {
  if (!existsSync(file)) return undefined;
  try {
    return JSON.parse(readFileSync(file, "utf8")) as WorldData;
  } catch (cause) {
    throw new Error(`${file} cannot be read. Repair it, or delete it to start afresh.`, { cause });
  }
}

/** Writes beside the file first, so that a stopped server never leaves half a world. */
export function saveWorld(file: string, world: WorldData): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.new`, JSON.stringify(world));
  renameSync(`${file}.new`, file);
}
