import { BadInput, choice, integer, optional, plainText, readFields } from "@fourfold/rules";
import { ENTRY_FIELDS, folderOf, type Source } from "../sources/packs";
import { isIcon } from "./icons";

const SHARED_FIELDS = { _id: plainText(), _key: plainText(), sort: optional(integer()) };

const FOLDER_FIELDS = {
  name: plainText(),
  folder: optional(plainText()),
  sorting: choice(["a", "m"]),
  color: optional(plainText()),
};

function checkIdentity(source: Source, sources: Source[]): void {
  const id = String(source.data._id);
  if (!/^[A-Za-z0-9]{16}$/.test(id)) throw new BadInput("_id", `"${id}" is not 16 letters and digits`);
  const twin = sources.find((other) => other !== source && other.data._id === id);
  if (twin) throw new BadInput("_id", `"${id}" is also the id of ${twin.file}`);
  const key = `!${source.isFolder ? "folders" : "items"}!${id}`;
  if (source.data._key !== key) throw new BadInput("_key", `it must be "${key}"`);
}

function checkPlace(source: Source, sources: Source[]): void {
  if (source.data.folder && !folderOf(source, sources)) {
    throw new BadInput("folder", `this pack has no folder ${JSON.stringify(source.data.folder)}`);
  }
  const above = new Set<Source>();
  for (let one = folderOf(source, sources); one && !above.has(one); one = folderOf(one, sources)) above.add(one);
  if (above.has(source)) throw new BadInput("folder", "the folder is inside itself");
}

function checkFolder({ data, pack }: Source): void {
  const { color } = readFields({ ...SHARED_FIELDS, ...FOLDER_FIELDS, type: choice([pack.type]) }, data);
  if (color && !/^#[\da-f]{6}$/i.test(color)) throw new BadInput("color", `"${color}" is not a color such as #27496d`);
}

function checkItem({ data }: Source): void {
  const { img, system } = readFields({ ...SHARED_FIELDS, ...ENTRY_FIELDS }, data);
  if (!isIcon(img)) throw new BadInput("img", `"${img}" is not systems/fourfold/icons/NAME.svg with a game-icons name`);
  const { description } = system;
  if (typeof description !== "string" || !description.replace(/<[^>]*>/g, "").trim()) {
    throw new BadInput("system.description", "every entry needs a description");
  }
}

/** What Foundry needs of a document: its shape, its id and its place. */
export function checkDocument(source: Source, sources: Source[]): void {
  if (source.isFolder) checkFolder(source);
  else checkItem(source);
  checkIdentity(source, sources);
  checkPlace(source, sources);
}
