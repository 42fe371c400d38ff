import { phrase, text, word, type Game, type Translator, type Text } from "@fourfold/rules";
import { worldGame } from "./settings";

export type Say = (value: Text) => string;

export const hasWords = (key: string): boolean => game.i18n.has(`FOURFOLD.${key}`);

/** `nameOf` gives nothing for a creature that is concealed. Without it, all are. */
export function translatorFor(played: Game = worldGame(), nameOf?: (creature: string) => string | undefined): Say {
  const translate = (key: string): string => game.i18n.localize(`FOURFOLD.${key}`);
  const translator: Translator = {
    game: played.id,
    translate,
    has: hasWords,
    nameOf: (id) => nameOf?.(id) ?? translate("someone"),
    conceals: (id) => nameOf?.(id) === undefined,
    labelOf: (path) => labelAt(path, played),
  };
  return (value) => phrase(value, translator);
}

export const t = (key: string, data?: Record<string, Text>): string => translatorFor()(text(key, data));

/** The words under `family` for a field: its game's own first, and those for its `scope` before the plain ones. */
export function wordsFor(
  family: "field" | "hint" | "blank",
  key: string,
  played: Game,
  scope?: string,
): Text | undefined {
  const names = [`${family}.${scope}-${key}`, `${family}.${key}`];
  const found = names.flatMap((name) => [`${played.id}.${name}`, name]).find(hasWords);
  return found === undefined ? undefined : text(found);
}

/** One entry of each of an item's lists. */
const ENTRIES: Record<string, "rule" | "parameter"> = { rules: "rule", parameters: "parameter" };

/** What a form calls the value at a path: `rules.0.condition` is "Rule 1, Condition". Other text is a label already. */
export function labelAt(path: string, played: Game, command?: string): string {
  if (!/^\p{Ll}\S*$/u.test(path)) return path;
  const say = translatorFor(played);
  const labels: string[] = [];
  let scope = command;
  for (const key of path.split(".")) {
    if (/^\d+$/.test(key)) labels.push(`${labels.pop()} ${Number(key) + 1}`);
    else {
      const entry = Object.hasOwn(ENTRIES, key) ? ENTRIES[key] : undefined;
      const label = say(entry ? text(`form.${entry}`) : (wordsFor("field", key, played, scope) ?? word(key)));
      labels.push(label === key ? key.replaceAll("-", " ").replace(/^./u, (first) => first.toUpperCase()) : label);
      scope = entry ?? scope ?? key;
    }
  }
  return say(labels);
}
