import {
  DEFAULT_GAME,
  entriesOf,
  phrase,
  sentencesOf,
  configureRules,
  text,
  World,
  type Entry,
  type Text,
} from "@fourfold/rules";
import { translatorOf, type Library } from "@fourfold/rules/scenario";
import { ROOT } from "../sources/files";
import { folderOf, itemsAmong, manualOf, readSources, uuidOf } from "../sources/packs";

function automatic(entry: Entry, world: World): Text[] {
  const sentences = sentencesOf(entry, world);
  // Some rules have no sentence until a parameter switches them on.
  const dormant = entry.rules.length > sentences.length ? [text("traitTable.dormant")] : [];
  return [...sentences, ...dormant, ...(entry.uses ? [text("traitTable.uses")] : [])];
}

/** For each folder of the pack, what each trait does by itself and what it leaves to the GM. */
export function traitTable(library: Library): string {
  const game = DEFAULT_GAME.id;
  const entries = entriesOf(library.catalogue, game);
  const world = new World(configureRules({ game, extras: [], rulings: {} }, entries), new Map(), 0);
  const say = (words: Text): string => phrase(words, translatorOf(library, game));
  const sources = readSources(ROOT).filter(({ pack }) => pack.name === "traits");
  const section = (folder: (typeof sources)[number]): string => {
    const rows = itemsAmong(sources).flatMap((source) => {
      const entry = entries.find(({ uuid }) => uuid === uuidOf(source));
      if (!entry || folderOf(source, sources) !== folder) return [];
      const cells = [say(entry.name), automatic(entry, world).map(say).join(" "), manualOf(source)];
      return `| ${cells.map((cell) => cell || "—").join(" | ")} |`;
    });
    // Padding would make each row as long as the longest.
    const head = ["<!-- prettier-ignore -->", "| Trait | Automatic | Left to the GM |", "| - | - | - |"];
    return [`### ${String(folder.data.name)}`, "", ...head, ...rows].join("\n");
  };
  return sources
    .filter(({ isFolder }) => isFolder)
    .map(section)
    .join("\n\n");
}
