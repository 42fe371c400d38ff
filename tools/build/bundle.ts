import type { Entry } from "@fourfold/rules";
import { build, mergeConfig, type Plugin } from "vite";
import config from "../../vite.config";
import type { Built } from "./output";

/** Preparing an actor's data cannot wait for a compendium, so entries of these types travel in the bundle. */
const BUNDLED_TYPES = ["condition", "skill", "material", "metal"];

const MODULE = "virtual:entries";

/** A column for each key compresses better than a row for each entry, and a UUID need not repeat its id. */
function moduleOf(entries: Entry[]): string {
  const rows = entries.map((entry): Record<string, unknown> => ({
    ...entry,
    uuid: entry.uuid.slice(0, -entry.id.length),
  }));
  const keys = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const columns = keys.map((key) => [key, rows.map((row) => row[key] ?? null)]);
  return `const entries = [];
    for (const [key, values] of ${JSON.stringify(columns)})
      values.forEach((value, row) => { if (value !== null) (entries[row] ??= {})[key] = value; });
    export default entries.map((entry) => ({ ...entry, uuid: entry.uuid + entry.id }));`;
}

function entriesPlugin(catalogue: Entry[]): Plugin {
  const entries = catalogue.filter(({ type }) => BUNDLED_TYPES.includes(type));
  return {
    name: MODULE,
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: (id) => (id === `\0${MODULE}` ? moduleOf(entries) : undefined),
  };
}

export async function bundle(root: string, catalogue: Entry[]): Promise<Built[]> {
  const result = await build(
    mergeConfig(config, { root, configFile: false, plugins: [entriesPlugin(catalogue)], build: { write: false } }),
  );
  return [result]
    .flat()
    .flatMap((one) => ("output" in one ? one.output : []))
    .map((file) => [file.fileName, file.type === "chunk" ? file.code : file.source]);
}
