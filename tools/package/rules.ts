import { existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { writeFiles, type Built } from "../build/output";
import { loadLibrary } from "../library";
import { ROOT, SourceError } from "../sources/files";

const SOURCES = path.join(ROOT, "module/rules");

const CATALOGUE_TYPES = `import type { Library } from "./scenario/index.js";
export declare const catalogue: Library["catalogue"];
export declare const words: Library["words"];
export declare const library: Library;
`;

/** Node, unlike a bundler, needs the whole name of an imported file. */
const withExtensions = (code: string, folder: string): string =>
  code.replace(/(?<=(?:from |import\(?\s?)")\.[\w./-]*(?=")/g, (name) =>
    existsSync(path.join(folder, `${name}.ts`)) ? `${name}.js` : `${name}/index.js`,
  );

function compile(): Built[] {
  const { config } = ts.readConfigFile(path.join(SOURCES, "tsconfig.json"), ts.sys.readFile);
  const overrides = {
    noEmit: false,
    noEmitOnError: true,
    declaration: true,
    incremental: false,
    tsBuildInfoFile: undefined,
  };
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, SOURCES, overrides);
  const files: Built[] = [];
  const { diagnostics } = ts.createProgram(fileNames, options).emit(undefined, (file, code) => {
    files.push([path.relative(SOURCES, file), withExtensions(code, path.dirname(file))]);
  });
  const problems = diagnostics.map(
    ({ file, messageText }) => `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`,
  );
  if (problems.length) throw new SourceError(problems);
  return files;
}

const { catalogue, words } = loadLibrary();
const dist = path.join(SOURCES, "dist");
rmSync(dist, { recursive: true, force: true });
writeFiles(dist, [
  ...compile(),
  [
    "catalogue.js",
    `export const catalogue = ${JSON.stringify(catalogue)};
export const words = ${JSON.stringify(words)};
export const library = { catalogue, words };
`,
  ],
  ["catalogue.d.ts", CATALOGUE_TYPES],
  ["LICENSE", readFileSync(path.join(ROOT, "LICENSE"))],
  ["CREDITS.md", readFileSync(path.join(ROOT, "docs/credits.md"))],
]);
