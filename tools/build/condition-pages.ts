import { isObject } from "@fourfold/rules";
import type { Library } from "@fourfold/rules/scenario";
import type { Chapter, Page } from "../sources/chapters";
import { COMMON_RULES, gameOfPack, isRulesPack, type Pack } from "../sources/manifest";
import type { Source } from "../sources/packs";

type Words = Library["words"];

const plain = (html: string): string =>
  html
    .replace(/@UUID\[[^\]]*\]\{([^}]*)\}/g, "$1")
    .replace(/<\/(?:p|li)>/g, " ")
    .replace(/<[^>]*>/g, "")
    .replace(/\s+/g, " ")
    .trim();

/** A page for each condition of a pack's game, from its entry. The game's own entry hides a common one. */
export function conditionPages(pack: Pack, sources: Source[], words: Words): Page[] {
  const pages = new Map<string, Page>();
  for (const game of [undefined, gameOfPack(pack)]) {
    for (const { data } of sources.filter((one) => one.data.type === "condition" && gameOfPack(one.pack) === game)) {
      const { slug, description, origin } = isObject(data.system) ? data.system : {};
      const [id, text] = [`condition:${String(slug)}`, String(description)];
      const mark = origin === "ruling" ? `<p class="ruling">${words["reference.ourCondition"]}</p>` : "";
      pages.set(id, { id, name: String(data.name), summary: plain(text), explains: [id], text: text + mark });
    }
  }
  return [...pages.values()].toSorted((a, b) => a.name.localeCompare(b.name));
}

/** For each game, a last chapter of the conditions that no written page explains. */
export function conditionChapters(chapters: Chapter[], sources: Source[], words: Words): Chapter[] {
  const name = String(words["reference.conditions"]);
  return [...new Set(chapters.map(({ pack }) => pack))].filter(isRulesPack).flatMap((pack) => {
    const explained = chapters.flatMap((one) => (one.pack === pack ? one.pages : [])).flatMap((page) => page.explains);
    const pages = conditionPages(pack, sources, words).filter(({ id }) => !explained.includes(id));
    return pages.length ? [{ file: `${COMMON_RULES}/conditions`, pack, name, pages }] : [];
  });
}
