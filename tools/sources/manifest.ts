import { filesIn, readText, SourceError } from "./files";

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

export const isJournalPack = ({ type }: Pack): boolean => type === "JournalEntry";

export const isRulesPack = ({ name }: Pack): boolean => name.endsWith("-rules");

/** Chapters that are built into every game's rules. */
export const COMMON_RULES = "packs/common-rules";

/** Throws for a file outside every listed pack and language, which the build would otherwise silently leave out. */
export function checkAllListed(root: string, { packs, languages }: Manifest): void {
  const listed = [
    `${COMMON_RULES}/`,
    ...packs.map(({ path }) => `${path}/`),
    ...languages.map(({ lang }) => `lang/${lang}/`),
  ];
  const problems = ["packs", "lang"]
    .flatMap((folder) => filesIn(root, folder))
    .filter((file) => !listed.some((folder) => file.startsWith(folder)))
    .map((file) => `${file}: system.json lists no pack or language that holds this file`);
  if (problems.length) throw new SourceError(problems);
}
