import { SourceError } from "../sources/files";
import { uuidOf, type Source } from "../sources/packs";

function uuidsIn(source: Source): string[] {
  const pages: { _id: string }[] = Array.isArray(source.data.pages) ? source.data.pages : [];
  return [uuidOf(source), ...pages.map(({ _id }) => `${uuidOf(source)}.JournalEntryPage.${_id}`)];
}

/** Every link in any field of any document must lead to a document that we ship. */
export function checkLinks(sources: Source[]): void {
  const known = new Set(sources.filter(({ isFolder }) => !isFolder).flatMap(uuidsIn));
  const problems = sources.flatMap(({ file, data }) =>
    [...JSON.stringify(data).matchAll(/@(?:UUID|Page)\[([^\]#]*)/g)]
      .filter(([, uuid = ""]) => !known.has(uuid))
      .map(([, uuid]) => `${file}: it links to "${uuid}", which is in no pack`),
  );
  if (problems.length) throw new SourceError([...new Set(problems)]);
}
