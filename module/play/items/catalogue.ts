import type { Game, Item as RulesItem } from "@fourfold/rules";
import { modelOfItem } from "../../data/item-model";
import { STANDS_IN } from "./copies";

/** Each entry as the rules see it, under its UUID for an id, and the document that it was read from. */
export interface Catalogue {
  entries: RulesItem[];
  sources: Map<string, Item.Implementation>;
}

/** Every item of this game that the user may read. The world's own hide a compendium's of the same type and slug. */
export async function loadCatalogue(played: Game): Promise<Catalogue> {
  const packs = game.packs.filter(({ documentName, visible }) => documentName === "Item" && visible);
  const packed = await Promise.all(packs.map((pack) => pack.getDocuments()));
  const own = game.items.filter((item) => item.testUserPermission(game.user, "OBSERVER"));
  const entries = new Map<string, RulesItem>();
  const sources: Catalogue["sources"] = new Map();
  for (const source of [...packed.flat(), ...own]) {
    if (!(source instanceof Item)) continue;
    const { item, kind } = modelOfItem(source) ?? {};
    if (!item || (kind?.game ?? played) !== played) continue;
    // Renamed gear keeps its slug, for the rules that name it, and is listed beside its original.
    entries.set(`${item.type}:${item.slug}:${STANDS_IN.includes(item.type) ? "" : source.name}`, {
      ...item,
      id: source.uuid,
    });
    sources.set(source.uuid, source);
  }
  return { entries: [...entries.values()], sources };
}
