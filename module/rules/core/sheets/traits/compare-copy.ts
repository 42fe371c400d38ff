import { attempt, UserError } from "../../values/errors";
import { isObject } from "../../values/read";
import { readDeclaration, readValue } from "../../world/traits/parameters";
import { type StoredTrait, parametersOf, authored, hash, stampOf } from "./refresh";

export interface Comparison {
  /** `unknown` differs from its original, and has no stamp to tell which of the two changed. */
  state: "current" | "stale" | "edited" | "unknown";
  /** The parts that were edited, or else those that differ from the original. */
  parts: string[];
}

function departures(trait: StoredTrait, stamp: string): string[] {
  const parts = authored(trait);
  return stamp.split(" ").flatMap((entry) => {
    const [part = "", sum] = entry.split(":");
    return part in parts && hash(parts[part]) !== sum ? [part] : [];
  });
}

export function compareCopy(copy: StoredTrait, original: StoredTrait, stamp: string | undefined): Comparison {
  const parts = departures(copy, stampOf(original));
  if (!parts.length) return { state: "current", parts };
  if (!stamp) return { state: "unknown", parts };
  const edited = departures(copy, stamp);
  if (!edited.length) return { state: "stale", parts };
  // The origin turns to homebrew by itself, with an edit.
  return { state: "edited", parts: edited.length > 1 ? edited.filter((part) => part !== "origin") : edited };
}

/** The original with the copy's choices. `lost` has the labels of those that it no longer takes. */
export function mergeCopy(copy: StoredTrait, original: StoredTrait): { merged: StoredTrait; lost: string[] } {
  const chosen = new Map(
    parametersOf(copy)
      .filter(isObject)
      .map((one) => [one.id, one]),
  );
  const parameters = parametersOf(original).map((one, index) => {
    const held = isObject(one) && chosen.get(one.id);
    if (!held) return one;
    const value = held.value ?? null;
    if (attempt(() => readValue(readDeclaration(one, index), value)) instanceof UserError) return one;
    chosen.delete(held.id);
    return { ...one, value };
  });
  const system = { ...original.system, equipped: copy.system.equipped, parameters };
  const lost = [...chosen.values()].filter(({ value }) => (value ?? null) !== null).map(({ label }) => String(label));
  return { merged: { name: original.name, img: original.img, system }, lost };
}
