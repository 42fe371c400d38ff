import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { filesIn, readText, SourceError } from "../sources/files";
import { folderOf, type Source } from "../sources/packs";
import type { Built } from "./output";

const SEARCHED = ["packs", "module", "templates", "styles", "table/demo"];
const ICON_PATH = /systems\/fourfold\/icons\/([\w-]+)\.svg/g;

const GLYPH_COLOR = "#f6f1e7";
const TILE_COLOR = "#2f3542";
const CONDITION_COLOR = "#4b3869";

const GLYPHS = new Map(
  Object.entries<{ body: string }>(
    JSON.parse(readFileSync(createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json"), "utf8"))
      .icons,
  ),
);

const iconsNamedIn = (content: string): string[] => [...content.matchAll(ICON_PATH)].map(([, name = ""]) => name);
const pathOf = (name: string): string => `systems/fourfold/icons/${name}.svg`;

export const isIcon = (img: string): boolean =>
  iconsNamedIn(img).some((name) => GLYPHS.has(name) && img === pathOf(name));

/**
 * Draws a glyph on a colored tile, which is legible on light pages, dark pages and maps. The canvas needs the width and
 * the height.
 */
const drawn = (glyph: string, tile: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">` +
  `<rect width="512" height="512" rx="72" fill="${tile}"/>` +
  `<g transform="translate(48 48) scale(.8125)">${glyph.replaceAll("currentColor", GLYPH_COLOR)}</g></svg>\n`;

function tileColor(name: string, sources: Source[]): string {
  const entry = sources.find(({ data }) => data.img === pathOf(name));
  const color = entry && folderOf(entry, sources)?.data.color;
  if (typeof color === "string") return color;
  return entry?.data.type === "condition" ? CONDITION_COLOR : TILE_COLOR;
}

/** Every icon that a source file names by its whole path. */
export function iconFiles(root: string, sources: Source[]): Built[] {
  const mentions = SEARCHED.flatMap((folder) => filesIn(root, folder)).flatMap((file) =>
    iconsNamedIn(readText(root, file)).map((name) => ({ file, name })),
  );
  const missing = mentions.filter(({ name }) => !GLYPHS.has(name));
  if (missing.length) {
    throw new SourceError(missing.map(({ file, name }) => `${file}: game-icons has no icon named "${name}"`));
  }
  const used = new Set(mentions.map(({ name }) => name));
  return [...GLYPHS]
    .filter(([name]) => used.has(name))
    .map(([name, { body }]) => [`icons/${name}.svg`, drawn(body, tileColor(name, sources))]);
}
