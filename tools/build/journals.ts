import { createHash } from "node:crypto";
import { EVERY_RULING, type Entry } from "@fourfold/rules";
import type { Library } from "@fourfold/rules/scenario";
import type { Chapter, Page } from "../sources/chapters";
import { SourceError } from "../sources/files";
import { COMMON_RULES, gameOfPack } from "../sources/manifest";
import type { Source } from "../sources/packs";

type Words = Library["words"];

const PAGE_LINK = /@Page\[([^\]]*)\]/g;
const SORT_STEP = 100_000;

const idFrom = (name: string): string => createHash("sha256").update(name).digest("hex").slice(0, 16);
const chapterId = ({ pack, file }: Chapter): string => idFrom(`${pack.name} ${file}`);
const isCommon = ({ file }: Chapter): boolean => file.startsWith(COMMON_RULES);
const escaped = (words = ""): string => words.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** A game's page may share an id with a common one. Each side's links then find its own. */
function pageUuid(id: string, from: Chapter, chapters: Chapter[]): string | undefined {
  const holders = chapters.filter(({ pack, pages }) => pack === from.pack && pages.some((page) => page.id === id));
  const holder = holders.find((one) => isCommon(one) === isCommon(from)) ?? holders[0];
  return (
    holder && `Compendium.fourfold.${from.pack.name}.JournalEntry.${chapterId(holder)}.JournalEntryPage.${idFrom(id)}`
  );
}

function isReal(topic: string, game: string | undefined, catalogue: Entry[], words: Words): boolean {
  const [kind, id] = topic.split(":");
  if (kind === "ruling") return EVERY_RULING.some((ruling) => ruling.id === id);
  if (kind === "condition") {
    return catalogue.some((one) => one.type === kind && one.slug === id && (one.game ?? game) === game);
  }
  return topic.endsWith("*") ? Object.keys(words).some((key) => key.startsWith(topic.slice(0, -1))) : topic in words;
}

function problemsOf(page: Page, chapter: Chapter, chapters: Chapter[], catalogue: Entry[], words: Words): string[] {
  const twin = chapters.find(
    (other) =>
      other.pack === chapter.pack &&
      isCommon(other) === isCommon(chapter) &&
      other.pages.some((one) => one !== page && one.id === page.id),
  );
  return [
    ...(twin ? [`${twin.file} has a page with the same id`] : []),
    ...page.explains
      .filter((topic) => !isReal(topic, gameOfPack(chapter.pack), catalogue, words))
      .map((topic) => `it explains "${topic}", which is no key, Ruling or condition`),
    ...[...page.text.matchAll(PAGE_LINK)]
      .filter(([, id = ""]) => !pageUuid(id, chapter, chapters))
      .map(([, id]) => `it links to the page "${id}", which ${chapter.pack.name} does not have`),
  ].map((problem) => `${chapter.file}: ${page.id}: ${problem}`);
}

function rulingsSection({ explains }: Page, words: Words): string {
  const items = explains
    .filter((topic) => topic.startsWith("ruling:"))
    .map((topic) => topic.replace(":", "."))
    .map((key) => `<li><p><strong>${escaped(words[`${key}.name`])}.</strong> ${escaped(words[`${key}.gap`])}</p></li>`);
  if (!items.length) return "";
  return `<h2>${words["reference.rulings"]}</h2><p>${words["reference.ours"]}</p><ul>${items.join("")}</ul>`;
}

function contentOf(page: Page, chapter: Chapter, chapters: Chapter[], words: Words): string {
  const text = page.text
    .replace(PAGE_LINK, (_, id: string) => `@UUID[${pageUuid(id, chapter, chapters)}]`)
    .replace(/<p class="ruling">(?:\s*(?:<strong>)?Rulings?[.:](?:<\/strong>)?)?/g, () => {
      return `<p class="fourfold-ruling"><strong>${words["reference.ruling"]}</strong> `;
    });
  return text + rulingsSection(page, words);
}

/** Each chapter as a JournalEntry. Its flag lists what its pages explain, so the pack's index can answer for them. */
export function journalSources(chapters: Chapter[], catalogue: Entry[], words: Words): Source[] {
  const problems = chapters.flatMap((chapter) =>
    chapter.pages.flatMap((page) => problemsOf(page, chapter, chapters, catalogue, words)),
  );
  if (problems.length) throw new SourceError([...new Set(problems)]);
  return chapters.map((chapter, order) => {
    const { file, pack, name } = chapter;
    const _id = chapterId(chapter);
    const pages = chapter.pages.map((page, index) => ({
      _id: idFrom(page.id),
      _key: `!journal.pages!${_id}.${idFrom(page.id)}`,
      name: page.name,
      type: "text",
      title: { show: true, level: 1 },
      sort: (index + 1) * SORT_STEP,
      text: { format: 1, content: contentOf(page, chapter, chapters, words) },
    }));
    const topics = chapter.pages.map(({ id, summary, explains }) => ({ page: idFrom(id), summary, explains }));
    const sort = (order + 1) * SORT_STEP;
    const data = { _id, _key: `!journal!${_id}`, name, sort, pages, flags: { fourfold: { topics } } };
    return { file, pack, isFolder: false, data };
  });
}
