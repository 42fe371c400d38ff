import { attempt, Complaint } from "../errors";
import { isObject } from "../read";
import { readDeclaration, readValue } from "./parameters";

type Parts = Record<string, unknown>;

export interface StoredTrait {
  name: string;
  img?: string | null;
  system: Parts;
}

export interface Comparison {
  /** `unknown` differs from its original, and has no stamp to tell which of the two changed. */
  state: "current" | "stale" | "edited" | "unknown";
  /** The parts that were edited, or else those that differ from the original. */
  parts: string[];
}

const parametersOf = ({ system }: StoredTrait): unknown[] =>
  Array.isArray(system.parameters) ? system.parameters : [];

const ENTITIES: Record<string, string> = { nbsp: " ", quot: '"', apos: "'", amp: "&", lt: "<", gt: ">" };

/** A rich text editor lays out the same HTML anew, and Foundry's server respells its entities and empty tags. */
const tidied = (html: string): string =>
  html
    .replace(/&(?:#(\d{1,5})|(\w+));/g, (whole, code?: string, name: string = "") =>
      code ? String.fromCodePoint(Number(code)) : (ENTITIES[name] ?? whole),
    )
    .replace(/\s+/g, " ")
    .replace(/ ?(<[^<>]*>) ?/g, "$1")
    .replace(/ ?\/>/g, ">");

/** What an author writes: everything but what play and a choice of parameters change. */
function authored(trait: StoredTrait): Parts {
  const { equipped: _equipped, format: _format, ...system } = trait.system;
  const parameters = parametersOf(trait).map((one) => (isObject(one) ? { ...one, value: null } : one));
  return { name: trait.name, img: trait.img, ...system, description: tidied(String(system.description)), parameters };
}

/** A form that saves a value back may spell out what was left empty. */
const unlessEmpty = (value: unknown): unknown =>
  Array.isArray(value) && !value.length ? undefined : (value ?? undefined);

const inOrder = (_key: string, value: unknown): unknown =>
  isObject(value)
    ? Object.fromEntries(
        Object.keys(value)
          .sort()
          .map((key) => [key, unlessEmpty(value[key])]),
      )
    : value;

function hash(value: unknown): string {
  let sum = 0x811c9dc5;
  for (const letter of JSON.stringify(value ?? null, inOrder))
    sum = Math.imul(sum ^ (letter.codePointAt(0) ?? 0), 0x01000193);
  return (sum >>> 0).toString(36);
}

/** A copy keeps its original's stamp. Each part is hashed alone, so that a field added later is not taken for an edit. */
export const stampOf = (trait: StoredTrait): string =>
  Object.entries(authored(trait))
    .map(([part, value]) => `${part}:${hash(value)}`)
    .join(" ");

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
  return edited.length ? { state: "edited", parts: edited } : { state: "stale", parts };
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
    if (attempt(() => readValue(readDeclaration(one, index), value)) instanceof Complaint) return one;
    chosen.delete(held.id);
    return { ...one, value };
  });
  const system = { ...original.system, equipped: copy.system.equipped, parameters };
  const lost = [...chosen.values()].filter(({ value }) => (value ?? null) !== null).map(({ label }) => String(label));
  return { merged: { name: original.name, img: original.img, system }, lost };
}
