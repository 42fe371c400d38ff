import type { Document } from "./documents/document.ts";
import { game, worldCollection } from "./game.ts";
import type { Step } from "./shared/protocol.ts";
import type { CompendiumCollection, IndexEntry } from "./world/pack.ts";

function parse(uuid: string): { pack?: CompendiumCollection; path: Step[] } {
  const parts = uuid.split(".");
  const packed = parts[0] === "Compendium";
  const pack = packed ? game.packs.get(parts.splice(0, 3).slice(1).join(".")) : undefined;
  const path = parts.flatMap((name, index): Step[] => (index % 2 ? [] : [[name, parts[index + 1] ?? ""]]));
  return { pack, path: packed && !pack ? [] : path };
}

function descend(root: Document | undefined, steps: Step[]): Document | null {
  return steps.reduce<Document | undefined>((at, [name, id]) => at?.getEmbeddedDocument(name, id), root) ?? null;
}

export function documentAt([first, ...rest]: Step[]): Document | null {
  return first ? descend(worldCollection(first[0])?.get(first[1]), rest) : null;
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  const { pack, path } = parse(uuid ?? "");
  return pack ? descend(await pack.getDocument(path[0]?.[1] ?? ""), path.slice(1)) : documentAt(path);
}

/** Gives only the index entry of a compendium document that is not loaded. */
export function fromUuidSync(uuid: string | null | undefined, { strict = true } = {}): Document | IndexEntry | null {
  const { pack, path } = parse(uuid ?? "");
  if (!pack) return documentAt(path);
  if (path.length === 1) return pack.get(path[0]?.[1]) ?? pack.index.get(path[0]?.[1]) ?? null;
  if (strict) throw new Error(`fromUuidSync cannot reach ${uuid}, which is embedded in a compendium entry.`);
  return null;
}
