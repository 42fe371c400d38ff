import type { Library } from "@fourfold/rules/scenario";
import { ROOT } from "./sources/files";
import { entryOf, itemsAmong, mapSources, readSources } from "./sources/packs";
import { readWords } from "./sources/words";

/** The compendium entries and the English words, straight from their sources, so that scenarios need no build. */
export function loadLibrary(): Library {
  const words = readWords(ROOT);
  return { catalogue: mapSources(itemsAmong(readSources(ROOT)), words, entryOf), words };
}
