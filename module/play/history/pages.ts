import type { StoredEntry } from "../../data/entry-model";
import { t } from "../../data/localize";
import { pack } from "../../data/packing";
import { unchecked } from "../../data/write";

// The history is kept as pages of journals, because those survive clearing the chat and each is saved by itself.
// Foundry prepares all pages of a journal again whenever one of them changes, so a journal holds only a few.

const PAGES_PER_JOURNAL = 50;
const JOURNAL_PREFIX = "ffHistory";
const PAGE_PREFIX = "entry";

const numbered = (prefix: string, number: number): string => prefix + String(number).padStart(16 - prefix.length, "0");

const journalIdOf = (number: number): string => numbered(JOURNAL_PREFIX, Math.floor(number / PAGES_PER_JOURNAL));

/** A page's id is its entry's number, so Foundry refuses a second writer who takes the same number. */
const pageIdOf = (number: number): string => numbered(PAGE_PREFIX, number);

export const numberOfPage = (id: string): number => Number(id.slice(PAGE_PREFIX.length));

export const isHistoryJournal = ({ id }: { id: string | null }): boolean => Boolean(id?.startsWith(JOURNAL_PREFIX));

/** The oldest first. */
export const historyJournals = (): JournalEntry.Implementation[] =>
  game.journal.filter(isHistoryJournal).toSorted((a, b) => String(a.id).localeCompare(String(b.id)));

const pageData = (stored: StoredEntry): object => ({
  _id: pageIdOf(stored.entry.number),
  name: String(stored.entry.number),
  type: "entry",
  system: pack(stored),
});

function byJournal<T>(values: T[], numberOf: (value: T) => number): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const value of values) {
    const id = journalIdOf(numberOf(value));
    groups.set(id, [...(groups.get(id) ?? []), value]);
  }
  return groups;
}

export async function createPages(entries: StoredEntry[]): Promise<void> {
  for (const [_id, group] of byJournal(entries, ({ entry }) => entry.number)) {
    const [journal, pages, options] = [game.journal.get(_id), group.map(pageData), { keepId: true, render: false }];
    if (journal) await journal.createEmbeddedDocuments("JournalEntryPage", pages.map(unchecked), options);
    else await JournalEntry.implementation.create(unchecked({ _id, name: t("history.journal"), pages }), options);
  }
}

/** `changes` are by path under the page's `system`. */
export async function updatePages(updates: { number: number; changes: object }[]): Promise<void> {
  for (const [id, group] of byJournal(updates, ({ number }) => number)) {
    const data = group.map(({ number, changes }) => unchecked({ _id: pageIdOf(number), system: changes }));
    await game.journal.get(id)?.updateEmbeddedDocuments("JournalEntryPage", data, { render: false });
  }
}

export async function deletePages(numbers: number[]): Promise<void> {
  for (const [id, group] of byJournal(numbers, (number) => number)) {
    const journal = game.journal.get(id);
    if (journal?.pages.size === group.length) await journal.delete();
    else await journal?.deleteEmbeddedDocuments("JournalEntryPage", group.map(pageIdOf));
  }
}
