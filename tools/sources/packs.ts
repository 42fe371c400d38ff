import {
  attempt,
  UserError,
  GAMES,
  isObject,
  itemFrom,
  itemSubtypes,
  json,
  notOneOf,
  objectOf,
  optional,
  phrase,
  pickFields,
  plainText,
  recordOf,
  within,
  type Entry,
  type ItemSubtype,
} from "@fourfold/rules";
import { translatorOf, type Library } from "@fourfold/rules/scenario";
import { filesIn, readYaml, SourceError } from "./files";
import { gameOfPack, readManifest, type Pack } from "./manifest";

/** One file of a pack: an item, or a folder if it is named `_folder.yaml`. */
export interface Source {
  file: string;
  pack: Pack;
  isFolder: boolean;
  data: Record<string, unknown>;
}

export const ENTRY_FIELDS = {
  _id: plainText(),
  name: plainText(),
  type: plainText(),
  img: plainText(),
  folder: optional(plainText()),
  /** `manual` is what the entry leaves to the GM, for the manual. */
  flags: objectOf({ fourfold: objectOf({ manual: optional(plainText()) }) }),
  system: recordOf(json()),
};

export const readSources = (root: string): Source[] =>
  readManifest(root)
    .packs.filter(({ type }) => type === "Item")
    .flatMap((pack) =>
      filesIn(root, pack.path).map((file) => {
        const data = readYaml(root, file);
        if (!isObject(data)) throw new SourceError([`${file}: this is not a document`]);
        return { file, pack, isFolder: file.endsWith("/_folder.yaml"), data };
      }),
    );

/** A pack holds the types that work in every game, and those of its own game. */
export function subtypeOfSource({ pack, data }: Source): ItemSubtype {
  const allowed = itemSubtypes(GAMES).filter(({ game }) => !game || game.id === gameOfPack(pack));
  const found = allowed.find(({ subtype }) => subtype === data.type);
  if (found) return found;
  throw notOneOf(
    "type",
    data.type,
    allowed.map(({ subtype }) => subtype),
  );
}

export const manualOf = ({ data }: Source): string | undefined => pickFields(ENTRY_FIELDS, data).flags.fourfold.manual;

export const uuidOf = ({ pack, data }: Source): string =>
  `Compendium.fourfold.${pack.name}.${pack.type}.${String(data._id)}`;

export function entryOf(source: Source): Entry {
  const { _id: id, name, img, system } = pickFields(ENTRY_FIELDS, source.data);
  const subtype = subtypeOfSource(source);
  const item = within("system", () => itemFrom({ id, name, img, system }, subtype));
  return { ...item, game: gameOfPack(source.pack), uuid: uuidOf(source) };
}

/** Runs `work` on every source. Collects each `UserError` under its file's name, and throws them together. */
export function mapSources<T>(sources: Source[], words: Library["words"], work: (source: Source) => T): T[] {
  const results: T[] = [];
  const problems: string[] = [];
  for (const source of sources) {
    const result = attempt(() => work(source));
    if (result instanceof UserError) problems.push(`${source.file}: ${phrase(result.text, translatorOf({ words }))}`);
    else results.push(result);
  }
  if (problems.length) throw new SourceError(problems);
  return results;
}

export const itemsAmong = (sources: Source[]): Source[] => sources.filter(({ isFolder }) => !isFolder);

export const folderOf = ({ pack, data }: Source, sources: Source[]): Source | undefined =>
  sources.find((one) => one.isFolder && one.pack.name === pack.name && one.data._id === data.folder);
