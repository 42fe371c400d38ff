import { cardUsedBy, type History, type HistoryEntry, type Step, type UndoStep } from "@fourfold/rules";
import { maySee, viewerOf, type Reader } from "../users/viewer";
import { isListed, maySeeEntry } from "./rights";

// Which entries, steps and creatures a reader of the history may know of.

/** The entry whose line shows this step. */
export function listedEntryOf(history: History, step: string): HistoryEntry | undefined {
  const own = history.place(step)?.entry;
  return own && history.entry(own.partOf ?? own.id);
}

/** The entries that an undo took back or brought back, apart from other undos. */
export const entriesFlippedBy = (history: History, { undid, redid }: UndoStep): HistoryEntry[] =>
  [...new Set([...undid, ...redid].flatMap((id) => listedEntryOf(history, id) ?? []))].filter(
    ({ kind }) => kind !== "undo",
  );

const entriesUndoneBy = (history: History, { steps }: HistoryEntry): HistoryEntry[] =>
  steps.flatMap((step) => (step.type === "undo" ? entriesFlippedBy(history, step) : []));

/** A card can be made private after it is posted, and an undo of nothing but secrets would tell that there are some. */
export function mayRead(history: History, entry: HistoryEntry, reader: Reader): boolean {
  if (reader?.isGM) return true;
  const message = game.messages.get(entry.id);
  if (reader ? !maySeeEntry(entry, reader) : entry.audience) return false;
  if (message && (reader ? !maySee(message, reader) : message.whisper.length)) return false;
  return entry.kind !== "undo" || entriesUndoneBy(history, entry).some((one) => mayRead(history, one, reader));
}

/** The entries that have a line for this reader, the newest first. */
export const visibleEntries = (history: History, reader: Reader): HistoryEntry[] =>
  history.entries.filter((entry) => isListed(entry) && mayRead(history, entry, reader)).toReversed();

/** An entry's steps and those of its parts, without a hidden combatant's. */
export const visibleSteps = (history: History, { id }: HistoryEntry, reader: Reader): Step[] =>
  history.stepsOf(id).filter((step) => reader?.isGM || !history.command(cardUsedBy(step) ?? step.id)?.secret);

/** The creatures that an entry's line names for any reader. */
function namedIn(entry: HistoryEntry, steps: Step[]): string[] {
  const chosen = steps.flatMap((step) => (step.type === "command" && !step.automatic ? step.roll : []));
  if (!chosen.length) return entry.participants.map(({ id }) => id);
  return chosen.flatMap(({ command: { who = [], to = [] }, effects: { verdicts }, dice }) =>
    [who, to, verdicts.flatMap(({ subject }) => subject ?? []), dice.map(({ owner }) => owner)].flat(),
  );
}

/** The UUIDs of the creatures that an entry is about, as far as this reader may know. */
export function creaturesOf(history: History, entry: HistoryEntry, reader: Reader): string[] {
  if (entry.kind === "undo") {
    const undone = entriesUndoneBy(history, entry).filter((one) => mayRead(history, one, reader));
    return [...new Set(undone.flatMap((one) => creaturesOf(history, one, reader)))];
  }
  const { knows, participant } = viewerOf(undefined, entry.participants, reader);
  const steps = visibleSteps(history, entry, reader);
  const changed = new Set(steps.flatMap(({ patches }) => patches.map(({ doc }) => doc)));
  return [...new Set([...namedIn(entry, steps), ...[...changed].filter(knows)])].filter(participant);
}

/** The UUIDs of all the creatures, items and fights that an entry is about, secret or not. A part counts as its whole. */
export const documentsOf = (history: History, { id, partOf = id }: HistoryEntry): string[] =>
  history.stepsOf(partOf).flatMap((step) => {
    if (step.type === "undo") return entriesFlippedBy(history, step).flatMap((one) => documentsOf(history, one));
    const { who = [], to = [] } = step.type === "command" ? step.roll.command : {};
    return [who, to, step.patches.map(({ doc }) => doc)].flat();
  });
