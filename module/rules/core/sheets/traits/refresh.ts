import { isObject } from "../../values/read";

type TraitFields = Record<string, unknown>;

export interface StoredTrait {
  name: string;
  img?: string | null;
  system: TraitFields;
}

export const parametersOf = ({ system }: StoredTrait): unknown[] =>
  Array.isArray(system.parameters) ? system.parameters : [];

const ENTITIES: Record<string, string> = { nbsp: " ", quot: '"', apos: "'", amp: "&", lt: "<", gt: ">" };

/**
 * Normalizes HTML for comparing. A rich text editor reformats it, and Foundry's server rewrites entities and empty
 * tags.
 */
const normalizeHtml = (html: string): string =>
  html
    .replace(/&(?:#(\d{1,5})|(\w+));/g, (whole, code?: string, name: string = "") =>
      code ? String.fromCodePoint(Number(code)) : (ENTITIES[name] ?? whole),
    )
    .replace(/\s+/g, " ")
    .replace(/ ?(<[^<>]*>) ?/g, "$1")
    .replace(/ ?\/>/g, ">");

/** The fields that a trait's author writes. Leaves out what changes in play, and the parameters' values. */
export function authoredFields(trait: StoredTrait): TraitFields {
  const { equipped: _equipped, format: _format, ...system } = trait.system;
  const parameters = parametersOf(trait).map((one) => (isObject(one) ? { ...one, value: null } : one));
  return {
    name: trait.name,
    img: trait.img,
    ...system,
    description: normalizeHtml(String(system.description)),
    parameters,
  };
}

/** Treats null and [] as missing, because saving a form may store those for a field that was left out. */
const unlessEmpty = (value: unknown): unknown =>
  Array.isArray(value) && !value.length ? undefined : (value ?? undefined);

const sortKeys = (_key: string, value: unknown): unknown =>
  isObject(value)
    ? Object.fromEntries(
        Object.keys(value)
          .sort()
          .map((key) => [key, unlessEmpty(value[key])]),
      )
    : value;

export function hash(value: unknown): string {
  let sum = 0x811c9dc5;
  for (const letter of JSON.stringify(value ?? null, sortKeys))
    sum = Math.imul(sum ^ (letter.codePointAt(0) ?? 0), 0x01000193);
  return (sum >>> 0).toString(36);
}

/**
 * A fingerprint of a trait, which its copies store. Each field is hashed separately, so a field added in a later
 * release does not look like an edit.
 */
export const stampOf = (trait: StoredTrait): string =>
  Object.entries(authoredFields(trait))
    .map(([field, value]) => `${field}:${hash(value)}`)
    .join(" ");
