import { isObject } from "@fourfold/rules";
import { filesIn, readYaml, SourceError } from "./files";

const PREFIX = "FOURFOLD.";

/** A language's files as one set of dotted keys. */
export function readLanguage(root: string, code: string): Record<string, string> {
  const found = new Map<string, { file: string; words: string }>();
  const problems: string[] = [];
  const add = (file: string, key: string, value: unknown): void => {
    if (isObject(value)) {
      for (const [name, inner] of Object.entries(value)) add(file, key ? `${key}.${name}` : name, inner);
    } else if (typeof value !== "string") problems.push(`${file}: ${key}: ${JSON.stringify(value)} is not text`);
    else if (found.has(key)) problems.push(`${file}: ${key}: already defined in ${found.get(key)?.file}`);
    else found.set(key, { file, words: value });
  };
  for (const file of filesIn(root, `lang/${code}`)) add(file, "", readYaml(root, file) ?? {});

  // Foundry nests the keys, so one key cannot be both a text and a group of texts.
  for (const [key, { file }] of found) {
    for (const { index } of key.matchAll(/\./g)) {
      const group = key.slice(0, index);
      if (found.has(group)) problems.push(`${file}: ${key}: ${group} is already a text in ${found.get(group)?.file}`);
    }
  }
  if (problems.length) throw new SourceError(problems);
  return Object.fromEntries([...found].map(([key, { words }]) => [key, words]));
}

/** The English translations, without the `FOURFOLD.` prefix, as the rules name them. */
export const readWords = (root: string): Record<string, string> =>
  Object.fromEntries(
    Object.entries(readLanguage(root, "en"))
      .filter(([key]) => key.startsWith(PREFIX))
      .map(([key, words]) => [key.slice(PREFIX.length), words]),
  );
