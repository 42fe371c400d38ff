import type { StoredEntry } from "../../data/entry-model";
import { storedHistory } from "../history/stored-history";
import { finish } from "./commit";
import { writes } from "./queue";
import { adoptPlayersEntries, mayChangeEntry } from "./save-entries";

/** Long enough for another tab to finish an entry that it is still writing. */
const PATIENCE_MS = 2000;

const unfinished = (): StoredEntry[] => storedHistory().unfinished.filter(({ entry }) => mayChangeEntry(entry.id));

/** Resolves to true at the history's next change, or to false if none comes in time. */
function historyChanges(): Promise<boolean> {
  return new Promise((resolve) => {
    const settle = (changed: boolean): void => {
      clearTimeout(timer);
      Hooks.off("fourfold.historyChanged", hook);
      resolve(changed);
    };
    const timer = setTimeout(() => settle(false), PATIENCE_MS);
    const hook = Hooks.on("fourfold.historyChanged", () => settle(true));
  });
}

/**
 * Waits for this client's own writes, and for any entry that is changing this card. A changed card shows its new buttons
 * before its entry is finished, and until then the history has only the old roll.
 */
export async function cardWritten(card: string): Promise<void> {
  await writes.idle;
  const isBeingChanged = (): boolean =>
    storedHistory().unfinished.some(({ pending }) => pending?.cards.some(({ id }) => id === card));
  while (isBeingChanged() && (await historyChanges()));
}

/** Finishes the entries of a writer that was cut off, and takes in those made while no GM was online. */
export async function catchUp(): Promise<void> {
  while (unfinished().length && (await historyChanges()));
  if (game.user.isGM && storedHistory().onUsers.length) await adoptPlayersEntries();
  for (const { entry, pending } of unfinished())
    if (pending) await finish(entry, pending, { resumed: true }).catch(console.error);
}
