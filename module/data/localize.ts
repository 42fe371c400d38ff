import { phrase, text, word, type Game, type Translator, type Text } from "@fourfold/rules";
import { worldGame } from "./settings";

export type Say = (value: Text) => string;

export const hasTranslation = (key: string): boolean => game.i18n.has(`FOURFOLD.${key}`);

/**
 * Returns a function that localizes the rules' text. `nameOf` returns undefined for a creature whose name is hidden.
 * Without `nameOf`, every name is hidden.
 */
export function translatorFor(gameRules: Game = worldGame(), nameOf?: (creature: string) => string | undefined): Say {
  const translate = (key: string): string => game.i18n.localize(`FOURFOLD.${key}`);
  const translator: Translator = {
    game: gameRules.id,
    translate,
    has: hasTranslation,
    nameOf: (id) => nameOf?.(id) ?? translate("someone"),
    conceals: (id) => nameOf?.(id) === undefined,
    labelOf: (path) => labelAt(path, gameRules),
  };
  return (value) => phrase(value, translator);
}

export const t = (key: string, data?: Record<string, Text>): string => translatorFor()(text(key, data));

/**
 * A field's label, hint or blank option. A key for `scope` wins over the plain key, and the game's own key over the
 * shared one.
 */
export function wordsFor(
  family: "field" | "hint" | "blank",
  key: string,
  gameRules: Game,
  scope?: string,
): Text | undefined {
  const names = [`${family}.${scope}-${key}`, `${family}.${key}`];
  const found = names.flatMap((name) => [`${gameRules.id}.${name}`, name]).find(hasTranslation);
  return found === undefined ? undefined : text(found);
}

/** For each list on an item, the translation key of one entry of it. */
const ENTRIES: Record<string, "rule" | "parameter"> = { rules: "rule", parameters: "parameter" };

/**
 * The label of the field at a path: `rules.0.condition` is "Rule 1, Condition". Text that is not a path is returned
 * unchanged.
 */
export function labelAt(path: string, gameRules: Game, command?: string): string {
  if (!/^\p{Ll}\S*$/u.test(path)) return path;
  const say = translatorFor(gameRules);
  const labels: string[] = [];
  let scope = command;
  for (const key of path.split(".")) {
    if (/^\d+$/.test(key)) labels.push(`${labels.pop()} ${Number(key) + 1}`);
    else {
      const entry = Object.hasOwn(ENTRIES, key) ? ENTRIES[key] : undefined;
      const label = say(entry ? text(`form.${entry}`) : (wordsFor("field", key, gameRules, scope) ?? word(key)));
      labels.push(label === key ? key.replaceAll("-", " ").replace(/^./u, (first) => first.toUpperCase()) : label);
      scope = entry ?? scope ?? key;
    }
  }
  return say(labels);
}
