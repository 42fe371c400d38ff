import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { EVERY_RULING, EXTRAS, GAMES } from "@fourfold/rules";
import { playScenario } from "@fourfold/rules/scenario";
import { expect, test } from "vitest";
import { currentPages } from "../../tools/docs/pages";
import { loadLibrary } from "../../tools/library";
import { filesIn, readText, ROOT } from "../../tools/sources/files";
import { examplesIn, PAGES, proseOf } from "./manual";

const anchorsOf = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title!
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

const links = PAGES.flatMap((page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, file, anchor]) => ({
    page,
    file: file ? path.posix.join(path.posix.dirname(page), file) : page,
    anchor,
  })),
);

test("the generated pages are current", async () => {
  const pages = await currentPages();
  expect(pages).not.toEqual([]);
  for (const { file, content } of pages) expect(readFileSync(file, "utf8"), "run `npm run docs`").toBe(content);
});

test("every link leads to a file and a heading", () => {
  const leads = ({ file, anchor }) =>
    existsSync(path.join(ROOT, file)) && (!anchor || anchorsOf(file).includes(anchor));
  expect(links.filter((link) => !leads(link))).toEqual([]);
});

test("the README lists every page, and every image is shown", () => {
  const isReached = (one: string) =>
    links.some(({ page, file }) => file === one && (page === "README.md" || !one.endsWith(".md")));
  expect(filesIn(ROOT, "docs").filter((one) => !isReached(one))).toEqual([]);
});

test("every script that the manual names exists", () => {
  const { scripts } = JSON.parse(readText(ROOT, "package.json"));
  const named = PAGES.flatMap((page) => [...readText(ROOT, page).matchAll(/npm run (?:-s )?([\w:]+)/g)]);
  expect(named.map(([, name]) => name!).filter((name) => !(name in scripts))).toEqual([]);
});

test("every scenario in the manual plays, with no step refused", () => {
  const library = loadLibrary();
  const examples = PAGES.flatMap((page) => examplesIn(page, "json"));
  expect(examples).not.toEqual([]);
  for (const example of examples) {
    const { result } = playScenario(JSON.parse(example), library);
    expect(JSON.stringify(result), example).not.toMatch(/"(error|refused)":/);
  }
});

test("the example of a new game imports what the rules export", async () => {
  const [example] = examplesIn("docs/adding-a-game.md", "ts");
  const imports = [...example!.matchAll(/import \{ (.*) \} from "(.*)"/g)];
  expect(imports).not.toEqual([]);
  for (const [, names, from] of imports) {
    const exported = await import(path.join(ROOT, "module/rules/games/lantern", `${from}.ts`));
    expect(Object.keys(exported), from).toEqual(expect.arrayContaining(names!.split(", ")));
  }
});

test("every Ruling is listed", () => {
  const page = proseOf("docs/rulings.md");
  expect(EVERY_RULING.filter(({ id }) => !page.includes(`(\`${id}\`)`))).toEqual([]);
});

test.each([...GAMES, ...EXTRAS])("every command of $id is listed", (ruleset) => {
  const own = GAMES.some((game) => game === ruleset) ? ruleset.id : "extras";
  const pages = proseOf(`docs/${own}.md`) + proseOf("docs/scenarios.md");
  const commands = Object.keys({ ...ruleset.commands, ...ruleset.alterations });
  expect(commands.filter((id) => !pages.includes(`\`${id}\``))).toEqual([]);
});
