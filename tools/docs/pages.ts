import { readFileSync } from "node:fs";
import path from "node:path";
import { format, resolveConfig } from "prettier";
import type { Library } from "@fourfold/rules/scenario";
import { loadLibrary } from "../library";
import { ROOT, SourceError } from "../sources/files";
import { ruleKinds } from "./rule-kinds";
import { rulingTables } from "./rulings";
import { traitTable } from "./traits";

/** A page is written by hand down to this line, and generated below it. */
const MARK = "<!-- The rest is written by `npm run docs`. -->";

const GENERATORS: Record<string, (library: Library) => string> = {
  "docs/homebrew.md": ruleKinds,
  "docs/rulings.md": rulingTables,
  "docs/traits.md": traitTable,
};

export function currentPages(): Promise<{ file: string; content: string }[]> {
  const library = loadLibrary();
  return Promise.all(
    Object.entries(GENERATORS).map(async ([page, generate]) => {
      const file = path.join(ROOT, page);
      const [byHand, generated] = readFileSync(file, "utf8").split(MARK);
      if (generated === undefined) throw new SourceError([`${page}: the line ${MARK} is missing`]);
      const options = { ...(await resolveConfig(file)), filepath: file };
      return { file, content: await format(`${byHand}${MARK}\n\n${generate(library)}`, options) };
    }),
  );
}
