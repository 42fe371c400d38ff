import type { Manifest } from "../sources/manifest";
import { readLanguage } from "../sources/words";
import { asJson, type Built } from "./output";

interface Group {
  [key: string]: Group | string;
}

function put(group: Group, [name = "", ...rest]: string[], words: string): Group {
  const inner = Object.hasOwn(group, name) ? group[name] : undefined;
  group[name] = rest.length ? put(typeof inner === "object" ? inner : {}, rest, words) : words;
  return group;
}

const nested = (flat: Record<string, string>): Group =>
  Object.entries(flat).reduce<Group>((group, [key, words]) => put(group, key.split("."), words), {});

export const languageFiles = (root: string, { languages }: Manifest): Built[] =>
  languages.map(({ lang, path }) => [path, asJson(nested(readLanguage(root, lang)))]);
