export type Json = string | number | boolean | null | Json[] | { [key: string]: Json | undefined };

/** Words as data, so that each viewer gets their own language and only the names that they may know. */
export type Text =
  | string
  | number
  | Text[]
  | { key: string; data?: Record<string, Text> }
  | { word: string }
  | { creature: string }
  | { secretOf: string; secret: Text; otherwise: Text }
  | { path: string };

export const text = (key: string, data?: Record<string, Text>): Text => (data ? { key, data } : { key });
export const word = (id: string): Text => ({ word: id });
export const named = (creature: string): Text => ({ creature });
/** Words that would give a creature away, with others for a viewer from whom it is concealed. */
export const secretOf = (creature: string, secret: Text, otherwise: Text): Text => ({
  secretOf: creature,
  secret,
  otherwise,
});
export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export interface Translator {
  game: string;
  translate(key: string): string;
  has(key: string): boolean;
  nameOf(creature: string): string;
  conceals?(creature: string): boolean;
  /** What a form calls the value at a path. Without it, as in a scenario, the path is given as it is. */
  labelOf?(path: string): string;
}

/** Plain text, never markup. Placeholders are filled in one pass, so braces in a user's text stay as typed. */
export function phrase(value: Text, translator: Translator): string {
  if (typeof value === "string") return value;
  if (typeof value === "number") return value < 0 ? signed(value) : String(value);
  if (Array.isArray(value))
    return value.map((part) => phrase(part, translator)).join(translator.translate("separator"));
  if ("creature" in value) return translator.nameOf(value.creature);
  if ("secretOf" in value)
    return phrase(translator.conceals?.(value.secretOf) ? value.otherwise : value.secret, translator);
  if ("path" in value) return translator.labelOf?.(value.path) ?? value.path;
  if ("word" in value) {
    const key = [`${translator.game}.word.${value.word}`, `word.${value.word}`].find((one) => translator.has(one));
    return key ? translator.translate(key) : value.word;
  }
  return translator
    .translate(value.key)
    .replace(/\{(\w+)\}/g, (_, name: string) => phrase(value.data?.[name] ?? "", translator));
}
