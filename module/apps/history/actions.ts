import type { History, HistoryEntry, UndoStep } from "@fourfold/rules";
import { findCreature } from "../../play/creatures/lookup";
import { isUndone } from "../../play/history/lines";
import { mayUndo } from "../../play/history/rights";
import { worldHistory } from "../../play/history/stored-history";
import { undoOrAsk } from "../../play/history/undo";
import { entriesFlippedBy, mayRead } from "../../play/history/visibility";
import { tryAndNotify } from "../../play/users/notify";
import { t } from "../../data/localize";
import { runRewindJob } from "../../play/writer/jobs/undo";
import { scratchDraft } from "../../play/writer/write-entry";
import { ask } from "../../play/writer/writer";
import { confirmPreview } from "./preview";

// What the buttons of a line do.

/** The undo that took an entry back. There is none for an entry that fell with a change to an earlier card. */
function undoOf(
  history: History,
  { steps: [first] }: HistoryEntry,
): { entry: HistoryEntry; step: UndoStep } | undefined {
  const found = history.steps.findLast(
    ({ step }) => step.type === "undo" && !step.undone && step.undid.includes(first?.id ?? ""),
  );
  if (found?.step.type !== "undo" || found.entry.kind !== "undo") return undefined;
  return mayRead(history, found.entry, game.user) ? { entry: found.entry, step: found.step } : undefined;
}

/** The label of a line's button. A player has none on a line that is neither by them nor about a creature of theirs. */
export function undoLabel(history: History, entry: HistoryEntry, creatures: string[]): string | undefined {
  const undone = isUndone(entry);
  const target = undone ? undoOf(history, entry)?.entry : entry;
  if (!target) return undefined;
  if (mayUndo(game.user, history, history.stepsOf(target.id)))
    return t(undone ? "historyWindow.bringBack" : "card.undo");
  const concerned = entry.user === game.user.id || creatures.some((id) => findCreature(id)?.parent.isOwner);
  return concerned ? t(undone ? "historyWindow.askBringBack" : "card.askUndo") : undefined;
}

/** Undoes the undo that took an entry back, and asks first if that took back others too. */
export async function bringBack(entry: HistoryEntry): Promise<void> {
  const history = worldHistory();
  const undo = undoOf(history, entry);
  if (!undo) return;
  const { undid, redid } = undo.step;
  const alone = entriesFlippedBy(history, undo.step).filter((one) => mayRead(history, one, game.user)).length <= 1;
  if (alone || (await confirmPreview("restoring", entry, { undid: redid, redid: undid })))
    await undoOrAsk({ step: undo.entry.id });
}

/** Shows what a rewind would take back, and then makes it. If more has happened meanwhile, shows it again. */
export async function rewindTo(entry: HistoryEntry): Promise<void> {
  const job = { action: "rewind", to: entry.id } as const;
  const latest = (): string | undefined => worldHistory().entries.at(-1)?.id;
  await tryAndNotify(async () => {
    for (let shown; shown !== latest();) {
      shown = latest();
      const draft = scratchDraft();
      runRewindJob(job, { draft, sender: game.user });
      const step = draft.steps.at(-1);
      if (step?.type !== "undo" || !(await confirmPreview("rewinding", entry, step, draft.now))) return;
    }
    await ask(job);
  });
}
