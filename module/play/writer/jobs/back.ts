import { Refusal, seat, slotUp, text, valueAt, type History, type HistoryEntry } from "@fourfold/rules";
import { turnIn } from "../../combat/state";
import { announceMove } from "../../combat/turn-events";
import { fightIn } from "../../history/documents";
import type { JobResult, Work } from "../write-entry";
import type { BackJob } from "./job";
import { requireCombat } from "./turn";
import { undoHeading } from "./undo";

/** The entry of the fight's last move that is not undone. A change of turn order cannot be passed. */
function lastMoveIn({ uuid }: Combat.Implementation, { steps }: History): HistoryEntry {
  const { entry, step } =
    steps.findLast(
      ({ step: one }) => one.type === "edit" && one.strict && !one.undone && one.patches[0]?.doc === uuid,
    ) ?? {};
  if (!entry || (step?.type === "edit" && step.outside)) throw new Refusal(text("turns.refusal.noPast"));
  return entry;
}

/** Undoes the fight's last move, with the time that it passed and all that the turn's start and end did. */
export function runBackJob({ combat: id, step, anyway, withLater }: BackJob, work: Work): JobResult {
  const { draft, sender } = work;
  const [combat, { fighters, world }] = requireCombat(id, step);
  if (!sender.isGM) throw new Refusal(text("turns.refusal.notYours"));
  for (;;) {
    const entry = lastMoveIn(combat, draft.history);
    draft.undo(draft.history.stepsOf(entry.id), { anyway, withLater });
    const doc = draft.documents.get(combat.uuid);
    const fight = seat(fightIn(doc), fighters, world);
    // The turn of a combatant who has left the fight cannot come back, so the move before it goes too.
    if (fight.step && !slotUp(fight)) continue;
    announceMove(combat, { round: Number(valueAt(doc, ["round"])), turn: turnIn(combat, fight) }, -1);
    return { heading: undoHeading(text("history.undid", { what: entry.title }), [entry], work) };
  }
}
