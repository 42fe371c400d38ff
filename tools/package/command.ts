import { readFileSync } from "node:fs";
import path from "node:path";
import { build } from "vite";
import { buildSite } from "../../table/server/site";
import config from "../../vite.config";
import { writeFiles, type Built } from "../build/output";
import { loadLibrary } from "../library";
import { filesIn, ROOT } from "../sources/files";

/** Their code is bundled into the command and the table's page. */
const BUNDLED = ["dompurify", "fflate", "handlebars", "ws"];

const copies = (from: string, to: string, wanted: RegExp): Built[] =>
  filesIn(from, ".")
    .filter((file) => wanted.test(file))
    .map((file) => [path.join(to, file), readFileSync(path.join(from, file))]);

/**
 * Prebuilds everything that the practice table would build when it starts, so that the package needs no dependencies.
 */
export async function buildCommand(dist: string): Promise<void> {
  const outDir = path.join(dist, "command");
  const { system, client, pages, fontAwesome } = await buildSite(path.join(dist, "fourfold"));
  await build({
    root: ROOT,
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    resolve: config.resolve,
    ssr: { noExternal: true },
    // `ws` would otherwise look for two optional native packages, which cannot be bundled.
    define: { "process.env.WS_NO_BUFFER_UTIL": "true", "process.env.WS_NO_UTF_8_VALIDATE": "true" },
    build: {
      ssr: "tools/command/main.ts",
      target: "node20",
      outDir,
      emptyOutDir: true,
      rolldownOptions: { output: { entryFileNames: "fourfold.mjs" } },
    },
  });
  writeFiles(outDir, [
    ["library.json", JSON.stringify(loadLibrary())],
    ["packs.json", JSON.stringify(system.packs)],
    ["client.js", client],
    ...copies(pages, "pages", /\.(css|html)$/),
    ...copies(path.join(ROOT, "table/demo"), "demos", /\.json$/),
    ...copies(fontAwesome, "fontawesome", /^\.\/(css\/all\.min\.css|webfonts\/.*|LICENSE\.txt)$/),
    ...BUNDLED.map((name): Built => [
      `licenses/${name}.txt`,
      readFileSync(path.join(ROOT, "node_modules", name, "LICENSE")),
    ]),
  ]);
}
