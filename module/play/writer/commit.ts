import { Refusal, reversed, same, text, valueAt, type HistoryEntry, type Step } from "@fourfold/rules";
import { replacing } from "../../compat";
import type { PendingWrites, StoredEntry } from "../../data/entry-model";
import { pack } from "../../data/packing";
import { unchecked } from "../../data/write";
import { mayWrite } from "../history/documents";
import { WorldStore } from "../history/store";
import { storedHistory, worldHistory } from "../history/stored-history";
import { diceLanded } from "../rolling/dice";
import { savePatches } from "./save-documents";
import { adoptPlayersEntries, createEntry, deleteEntry, mayChangeEntry, updateEntries } from "./save-entries";

/** Long enough for another tab to finish an entry that it is still writing. */
const PATIENCE_MS = 2000;

async function saveCards(cards: PendingWrites["cards"]): Promise<void> {
  const updates = cards
    .filter(({ id }) => game.messages.get(id)?.isOwner)
    .map(({ id, card, rolls }) =>
      unchecked({ _id: id, ...replacing("system.card", pack(card)), ...(rolls && { rolls }) }),
    );
  if (updates.length) await ChatMessage.implementation.updateDocuments(updates);
}

async function createMessages(messages: PendingWrites["messages"], wait: boolean): Promise<void> {
  const missing = messages.filter(({ _id }) => !game.messages.has(_id)).map((data) => unchecked(pack(data)));
  const created = missing.length ? await ChatMessage.implementation.createDocuments(missing, { keepId: true }) : [];
  if (wait) await Promise.all(created.map(diceLanded));
}

/** Foundry may clean what it saves, such as HTML. The history must hold what was saved, or undo would take that for an outside change. */
function asSaved({ steps }: HistoryEntry): Step[] | undefined {
  const store = new WorldStore();
  const saved = steps.map((step) => {
    if (step.type !== "edit" || step.strict) return step;
    const patches = step.patches.map((patch) =>
      typeof patch.to === "number" || patch.to === undefined
        ? patch
        : { ...patch, to: valueAt(store.read(patch.doc), patch.path) },
    );
    return { ...step, patches };
  });
  return same(saved, steps) ? undefined : saved;
}

async function takeBack(entry: HistoryEntry, { messages, patches }: PendingWrites): Promise<void> {
  await savePatches(reversed(patches), true);
  const posted = messages.map(({ _id }) => _id).filter((id) => game.messages.has(id));
  if (posted.length) await ChatMessage.implementation.deleteDocuments(posted);
  await deleteEntry(entry);
}

/** Each write can be repeated, so it does not matter where an earlier attempt stopped. If Foundry refuses one, all are taken back. */
async function finish(entry: HistoryEntry, pending: PendingWrites, again: boolean): Promise<void> {
  const { messages, patches, clock, cards, revised } = pending;
  try {
    await createMessages(messages, patches.length > 0);
    await savePatches(patches, again);
    if (clock && (!again || game.time.worldTime === clock.from)) await game.time.advance(clock.by);
  } catch (error) {
    await takeBack(entry, pending);
    throw error;
  }
  await saveCards(cards);
  const earlier = revised.flatMap(({ id, steps }) => {
    const found = worldHistory().entry(id);
    return found ? { entry: found, steps } : [];
  });
  // The entry's own page is in the newest journal, and so is saved last.
  await updateEntries([...earlier, { entry, steps: asSaved(entry), finished: true }]);
}

/** Throws if the writes need a GM and this client is a player's. */
function checkMayFinish({ patches, clock, revised }: PendingWrites): void {
  if (game.user.isGM) return;
  if (clock) throw new Refusal(text("time.noGm"));
  if (!patches.every((patch) => mayWrite(game.user, patch)) || !revised.every(({ id }) => mayChangeEntry(id)))
    throw new Refusal(text("refusal.noGm"));
}

/** Saves an entry with the writes that it needs, and then makes them. Once the entry is saved, they will all be made. */
export async function commit(stored: StoredEntry): Promise<void> {
  const { entry, pending } = stored;
  if (pending) checkMayFinish(pending);
  // Copied, because patches share data with documents that are about to be updated.
  const copy = structuredClone(pending);
  await createEntry(stored);
  if (copy)
    await finish(storedHistory().unfinished.find((one) => one.entry.id === entry.id)?.entry ?? entry, copy, false);
}

/** Finishes the entries of a writer that was cut off, and takes in those made while no GM was online. */
export async function catchUp(): Promise<void> {
  const due = (): StoredEntry[] => storedHistory().unfinished.filter(({ entry }) => mayChangeEntry(entry.id));
  if (due().length) await new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  if (game.user.isGM && storedHistory().onUsers.length) await adoptPlayersEntries();
  for (const { entry, pending } of due()) if (pending) await finish(entry, pending, true).catch(console.error);
}
