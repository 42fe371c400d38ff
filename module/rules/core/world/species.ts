import { BadInput, within } from "../values/errors";
import { choice, initially, listOf, plainText, type Fields } from "../values/fields";
import type { Item } from "./item";
import { notOneOf, read } from "../values/read";
import { text, type Json } from "../values/text";
import { readDeclaration, readValue, type Parameter } from "./traits/parameters";
import { numberIn } from "../values/typed-number";

const GRANTS = listOf(plainText(), 50);

/** The fields of every game's `species` item type. Speeds and score adjustments are trait rules on the item. */
export const speciesFields = (sizes: readonly string[]): Fields => ({
  size: initially("medium", choice(sizes)),
  grants: GRANTS,
});

export const isSpecies = ({ type }: { type: string }): boolean => type === "species";

/** The size that a creature's species gives it, for when no size is typed. */
export function sizeFrom(items: Item[]): string {
  const size = items.find((item) => isSpecies(item) && item.equipped)?.fields.size;
  return (typeof size === "string" && size) || "medium";
}

/** A trait as a species grants it. */
export interface Grant {
  item: Item;
  /** The parameters that the player picks. */
  choices: Parameter[];
}

function parseValue({ type }: Parameter, written: string): Json {
  if (type === "tags" || type === "choices") return written.split("+");
  if (type === "boolean" && /^(true|false)$/.test(written)) return written === "true";
  return type === "number" ? (numberIn(written, true) ?? written) : written;
}

function readGrant(line: string, entries: readonly Item[], picks: Record<string, Json>): Grant {
  const [slug, ...settings] = line.trim().split(/\s+/);
  const trait = entries.find((entry) => entry.type === "trait" && entry.slug === slug);
  if (!trait) throw new BadInput("", text("species.noTrait", { slug: slug ?? "" }));
  const parameters = trait.parameters.map(readDeclaration);
  const choices: Parameter[] = [];
  for (const setting of settings) {
    const [id, written = ""] = setting.split("=");
    const parameter = parameters.find((one) => one.id === id);
    if (!parameter)
      throw notOneOf(
        trait.slug,
        id,
        parameters.map((one) => one.id),
      );
    const value = written === "?" ? (picks[`${slug}:${id}`] ?? parameter.value) : parseValue(parameter, written);
    if (written === "?") choices.push(parameter);
    if (value !== undefined) parameter.value = value;
    within(trait.slug, () => readValue(parameter));
  }
  return { item: { ...trait, parameters }, choices };
}

/**
 * The traits that a species grants, read from lines such as `poison-damage grade=advantage` and `diversity stat=?`.
 * `picks["diversity:stat"]` fills in that `?`. Traits already in `own` are skipped, so that they do not count twice or
 * get removed with the species.
 */
export const grantsOf = (
  species: Item,
  entries: readonly Item[],
  own: Item[] = [],
  picks: Record<string, Json> = {},
): Grant[] =>
  within(species.slug, () => read(GRANTS, species.fields.grants).map((line) => readGrant(line, entries, picks))).filter(
    ({ item }) => !own.some(({ type, slug }) => type === item.type && slug === item.slug),
  );
