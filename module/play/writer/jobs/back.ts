import { Refusal, seat, slotUp, text, valueAt, type Step } from "@fourfold/rules";
import { turnIn } from "../../combat/state";
import { announceMove } from "../../combat/turn-events";
import { fightIn } from "../../history/documents";
import type { JobResult, Work } from "../write-entry";
import type { BackJob } from "./job";
import { requireCombat } from "./turn";
import { undoHeading } from "./undo";

/** Undoes the fight's last move, with the time that it passed and all that the turn's start and end did. */
export function runBackJob({ combat: id, step, withLater }: BackJob, work: Work): JobResult {
  const { draft, sender } = work;
  const [combat, { fighters, world }] = requireCombat(id, step);
  if (!sender.isGM) throw new Refusal(text("turns.refusal.notYours"));
  const isMove = (one: Step): boolean =>
    one.type === "edit" && Boolean(one.strict) && !one.undone && one.patches[0]?.doc === combat.uuid;

  for (;;) {
    const entry = draft.history.entries.findLast(({ steps }) => steps.some(isMove));
    if (!entry) throw new Refusal(text("turns.refusal.noPast"));
    draft.undo(draft.history.stepsOf(entry.id), { withLater });
    const doc = draft.documents.get(combat.uuid);
    const fight = seat(fightIn(doc), fighters, world);
    // The turn of a combatant who has left the fight cannot come back.
    if (fight.step && !slotUp(fight)) continue;
    announceMove(combat, { round: Number(valueAt(doc, ["round"])), turn: turnIn(combat, fight) }, -1);
    return { heading: undoHeading(text("history.undid", { what: entry.title }), [entry], work) };
  }
}
