import { isObject } from "../../values/read";

type Parts = Record<string, unknown>;

export interface StoredTrait {
  name: string;
  img?: string | null;
  system: Parts;
}

export const parametersOf = ({ system }: StoredTrait): unknown[] =>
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
export function authored(trait: StoredTrait): Parts {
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

export function hash(value: unknown): string {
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
