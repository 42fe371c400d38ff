import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { existsSync } from "node:fs";
import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Manifest, PackData, PackMetadata, Source } from "../client/core/shared/protocol.ts";

export interface System {
  folder: string;
  manifest: Manifest;
  packs: PackData[];
}

/** Reads a copy, because opening a database locks and rewrites it. */
async function readPack(folder: string, metadata: PackMetadata): Promise<PackData> {
  const scratch = await mkdtemp(join(tmpdir(), "practice-table-"));
  const pack: PackData = { metadata, documents: [], folders: [] };
  const collect = async (entry: object): Promise<false> => {
    const text = JSON.stringify(entry, (key, value: unknown) => (key === "_key" ? undefined : value));
    const isFolder = String(Reflect.get(entry, "_key")).startsWith("!folders!");
    (isFolder ? pack.folders : pack.documents).push(JSON.parse(text) as Source);
    return false;
  };
  try {
    await cp(join(folder, metadata.path ?? `packs/${metadata.name}`), join(scratch, "pack"), { recursive: true });
    await extractPack(join(scratch, "pack"), join(scratch, "out"), { transformEntry: collect });
    return pack;
  } finally {
    await rm(scratch, { recursive: true });
  }
}

export async function readManifest(folder: string): Promise<Manifest> {
  const file = resolve(folder, "system.json");
  if (!existsSync(file)) throw new Error(`${file} is missing. Name the folder of a system that has been built.`);
  try {
    const manifest = JSON.parse(await readFile(file, "utf8")) as Manifest;
    // The id names a folder of worlds.
    if (!/^[\w-]+$/.test(manifest.id ?? "")) throw new Error('Its "id" must be letters, digits and dashes.');
    return manifest;
  } catch (cause) {
    throw new Error(`${file} cannot be read. ${(cause as Error).message}`, { cause });
  }
}

export async function readSystem(path: string): Promise<System> {
  const folder = resolve(path);
  const manifest = await readManifest(folder);
  return { folder, manifest, packs: await Promise.all((manifest.packs ?? []).map((pack) => readPack(folder, pack))) };
}
