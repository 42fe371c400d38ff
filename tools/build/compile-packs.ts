import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { FORMAT, isObject } from "@fourfold/rules";
import { filesIn, SourceError } from "../sources/files";
import type { Pack } from "../sources/manifest";
import type { Source } from "../sources/packs";
import type { BuiltManifest } from "./manifest";
import { asJson, writeFiles, type Built } from "./output";

/** Foundry refuses a record that is stamped with a build newer than its own, so the stamp is our minimum. */
function stamped(data: Source["data"], manifest: BuiltManifest): Source["data"] {
  const { id, version, compatibility } = manifest;
  return {
    ...data,
    ...(isObject(data.system) && { system: { ...data.system, format: FORMAT } }),
    ...(Array.isArray(data.items) && { items: data.items.map((item) => stamped(item, manifest)) }),
    ...(Array.isArray(data.pages) && { pages: data.pages.map((page) => stamped(page, manifest)) }),
    _stats: { ...Object(data._stats), coreVersion: compatibility.minimum, systemId: id, systemVersion: version },
  };
}

async function countDocuments(database: string, scratch: string): Promise<number> {
  let count = 0;
  await extractPack(database, scratch, {
    transformEntry() {
      count += 1;
      return false;
    },
  });
  return count;
}

async function compileOne(scratch: string, pack: Pack, documents: Record<string, unknown>[]): Promise<Built[]> {
  const [json, database] = [path.join(scratch, "json", pack.name), path.join(scratch, pack.path)];
  mkdirSync(json, { recursive: true });
  writeFiles(
    json,
    documents.map((document, index) => [`${index}.json`, asJson(document)]),
  );
  await compilePack(json, database);
  // `compilePack` silently skips a document that it does not understand.
  const count = await countDocuments(database, json);
  if (count !== documents.length) {
    throw new SourceError([`${pack.path}: only ${count} of its ${documents.length} documents were compiled`]);
  }
  return filesIn(scratch, pack.path).map((file) => [file, readFileSync(path.join(scratch, file))]);
}

export async function compilePacks(sources: Source[], manifest: BuiltManifest): Promise<Built[]> {
  const scratch = mkdtempSync(path.join(tmpdir(), "fourfold-packs-"));
  try {
    const files: Built[] = [];
    for (const pack of manifest.packs) {
      const documents = sources.filter((one) => one.pack.name === pack.name).map(({ data }) => stamped(data, manifest));
      files.push(...(await compileOne(scratch, pack, documents)));
    }
    return files;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
