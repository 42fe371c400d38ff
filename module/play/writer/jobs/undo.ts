import { Refusal, text, type HistoryEntry, type Text } from "@fourfold/rules";
import { createsActor } from "../../history/created-actors";
import { maySeeEntry, mayUndo, stepsToUndo } from "../../history/rights";
import { undoTitle } from "../../history/titles";
import type { JobResult, Work } from "../write-entry";
import type { RewindJob, UndoJob } from "./job";

/** The heading of an entry that undoes these. It is as secret as the most secret of them. */
export function undoHeading(title: Text, undone: HistoryEntry[], { sender }: Work): JobResult["heading"] {
  const secret = undone.some(({ audience }) => audience);
  const participants = new Map(undone.flatMap((entry) => entry.participants.map((one) => [one.id, one])));
  const audience = sender.isGM ? [] : [sender.id ?? ""];
  return { kind: "undo", title, participants: [...participants.values()], audience: secret ? audience : undefined };
}

export function runUndoJob(job: UndoJob, work: Work): JobResult {
  const { draft, sender } = work;
  const { history } = draft;
  const named = history.entry(job.step) ?? history.place(job.step)?.entry;
  const entry = history.entry(named?.partOf ?? "") ?? named;
  if (!entry) throw new Refusal(text(game.messages.has(job.step) ? "refusal.forgotten" : "refusal.noCard"));
  if (!maySeeEntry(entry, sender)) throw new Refusal(text("refusal.noCard"));
  const steps = stepsToUndo(history, job);
  if (!mayUndo(sender, history, steps)) throw new Refusal(text("history.askGm"));

  draft.undo(steps, sender.isGM ? job : {});
  if (!sender.isGM && draft.changedResults) throw new Refusal(text("history.askGm"));
  const partly = !steps.some(({ id }) => id === entry.steps[0]?.id);
  const title = entry === named ? undoTitle(entry, partly) : text("history.unchanged", { what: entry.title });
  return { heading: undoHeading(title, [entry], work) };
}

export function runRewindJob({ to }: RewindJob, work: Work): JobResult {
  const { draft, sender } = work;
  if (!sender.isGM) throw new Refusal(text("refusal.gmOnly"));
  const entry = draft.history.entry(to);
  if (!entry) throw new Refusal(text("refusal.forgotten"));
  const { entries } = draft.history;
  const later = entries.slice(entries.indexOf(entry) + 1).flatMap(({ steps }) => steps);
  // A rewind leaves tokens where they stand, so it must leave their actors too.
  draft.undo(later, { withLater: true, spares: createsActor });
  return { heading: undoHeading(text("history.rewound", { what: entry.title }), [entry], work) };
}
