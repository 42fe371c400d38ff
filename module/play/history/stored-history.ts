import { History, isObject, type Doc, type HistoryEntry } from "@fourfold/rules";
import { EntryModel, type StoredEntry } from "../../data/entry-model";
import { t } from "../../data/localize";
import { unchecked } from "../../data/write";
import { notify } from "../users/notify";
import { historyJournals, isHistoryJournal, numberOfPage } from "./pages";

/** The history as this client has it. */
export interface StoredHistory {
  /** The entries whose changes have been written. */
  history: History;
  /** Those that a writer is still writing, or was when it was cut off. */
  unfinished: StoredEntry[];
  /** Those that players made while no GM was online. They are kept on each player's own User until one returns. */
  onUsers: StoredEntry[];
  /** Deleted creatures as they last were, by UUID. */
  departed: Map<string, Doc>;
  /** The last settings of the actors that an undo deleted, by UUID. */
  actorSettings: Map<string, Doc>;
  /** The numbers of the entries that cannot be read. */
  damaged: number[];
  /** The number of the newest entry that is saved as a page. */
  lastPage: number;
  nextNumber: number;
}

let known: StoredHistory | undefined;
const readPages = new WeakMap<JournalEntryPage.Implementation, StoredEntry>();

function entryOn(page: JournalEntryPage.Implementation): StoredEntry | undefined {
  const system: unknown = page.system;
  if (!readPages.has(page) && system instanceof EntryModel) readPages.set(page, system.value);
  return readPages.get(page);
}

/** A flag is not validated, so this does it. A damaged entry is undefined. */
function entriesOn(user: User.Implementation): (StoredEntry | undefined)[] {
  return Object.values(user.getFlag("fourfold", "entries") ?? {}).map((data) => {
    try {
      const stored = new EntryModel(unchecked(structuredClone(data))).value;
      return { ...stored, entry: { ...stored.entry, user: user.id ?? "" } };
    } catch {
      return undefined;
    }
  });
}

const changesWorld = ({ pending }: StoredEntry): boolean =>
  Boolean(pending && (pending.patches.length || pending.revised.length || pending.clock));

const byUuid = (docs: { id: string; doc: Doc }[]): Map<string, Doc> => new Map(docs.map(({ id, doc }) => [id, doc]));

function load(): StoredHistory {
  const journals = historyJournals();
  const byNumber = (a: StoredEntry, b: StoredEntry): number => a.entry.number - b.entry.number;
  const paged = journals
    .flatMap(({ pages }) => pages.contents.flatMap((page) => entryOn(page) ?? []))
    .toSorted(byNumber);
  const onUsers = game.users.contents
    .flatMap(entriesOn)
    .filter((one) => one !== undefined)
    .toSorted(byNumber);
  const all = [...paged, ...onUsers.filter(({ entry }) => !paged.some((one) => one.entry.id === entry.id))];
  const damaged = journals.flatMap(({ pages }) => [...pages.invalidDocumentIds].map(numberOfPage));
  const lastPage = Math.max(paged.at(-1)?.entry.number ?? 0, ...damaged);
  return {
    history: new History(all.filter((stored) => !changesWorld(stored)).map(({ entry }) => entry)),
    unfinished: all.filter(({ pending }) => pending),
    onUsers,
    departed: byUuid(all.flatMap(({ departed = [] }) => departed)),
    actorSettings: byUuid(all.flatMap(({ actorSettings = [] }) => actorSettings)),
    damaged,
    lastPage,
    nextNumber: 1 + Math.max(lastPage, onUsers.at(-1)?.entry.number ?? 0),
  };
}

export const storedHistory = (): StoredHistory => (known ??= load());

export const worldHistory = (): History => storedHistory().history;

/** `entries` are those that were added or changed. With none, anything may have. */
function onChanged(entries?: HistoryEntry[]): void {
  known = undefined;
  Hooks.callAll("fourfold.historyChanged", entries);
}

function onJournalChanged(journal: JournalEntry.Implementation | null): void {
  if (journal && isHistoryJournal(journal)) onChanged();
}

function onPageWritten(page: JournalEntryPage.Implementation): void {
  if (!page.parent || !isHistoryJournal(page.parent)) return;
  readPages.delete(page);
  const entry = entryOn(page)?.entry;
  onChanged(entry && [entry]);
}

function reportDamage(): void {
  if (!game.user.isGM) return;
  const { damaged } = storedHistory();
  if (damaged.length) notify("warn", t("history.damaged", { numbers: damaged }));
  for (const user of game.users)
    if (entriesOn(user).includes(undefined)) notify("warn", t("history.damagedOffline", { user: user.name }));
  for (const id of game.combats.invalidDocumentIds) notify("warn", t("history.damagedFight", { id: `Combat.${id}` }));
}

export function registerHistory(): void {
  Hooks.on("createJournalEntryPage", onPageWritten);
  Hooks.on("updateJournalEntryPage", onPageWritten);
  Hooks.on("deleteJournalEntryPage", ({ parent }) => onJournalChanged(parent));
  Hooks.on("createJournalEntry", onJournalChanged);
  Hooks.on("deleteJournalEntry", onJournalChanged);
  Hooks.on("updateUser", (_user, changed) => {
    const flags: unknown = foundry.utils.getProperty(changed, "flags.fourfold");
    if (isObject(flags) && Object.keys(flags).some((key) => key.endsWith("entries"))) onChanged();
  });
  Hooks.once("ready", reportDamage);
}
