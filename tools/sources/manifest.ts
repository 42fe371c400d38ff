import { readText } from "./files";

export interface Pack {
  name: string;
  type: string;
  path: string;
  flags?: { fourfold?: { game?: string } };
}

/** The part of system.json that the tools read. */
export interface Manifest {
  id: string;
  languages: { lang: string; path: string }[];
  packs: Pack[];
  compatibility: { minimum: string };
}

export const readManifest = (root: string): Manifest => JSON.parse(readText(root, "system.json"));

export const gameOfPack = (pack: Pack): string | undefined => pack.flags?.fourfold?.game;
