import {
  cardIn,
  gameOf,
  isCost,
  specOf,
  type EntryKind,
  type History,
  type HistoryEntry,
  type Step,
} from "@fourfold/rules";
import type { UndoTarget } from "../../data/request-models";
import { worldOf } from "../../data/rules-world";
import { mayUndoTransfer } from "../items/trade-rights";
import { mayWrite } from "./documents";

/** The kinds of entry that a player may undo, if they made it and rolled no dice for it. */
const OWN_BUSINESS: EntryKind[] = ["edit", "item", "money", "advancement", "health", "condition"];

export const maySeeEntry = ({ audience }: HistoryEntry, user: User.Implementation): boolean =>
  user.isGM || !audience || audience.includes(user.id ?? "");

/** Whether it has a line of its own in the history. An Apply is shown with its card, and an outside deletion not at all. */
export const isListed = ({ partOf, steps }: HistoryEntry): boolean =>
  !partOf && steps.some((step) => step.type !== "edit" || !step.outside);

/** A cost is undone only with its whole card, and so is a row that is the very thing that was paid for. */
export function stepsToUndo(history: History, { step: id, keys }: UndoTarget): Step[] {
  const part = history.entry(id);
  if (part?.partOf) return part.steps.filter(({ type }) => type !== "undo");
  const command = history.command(id);
  const immediate = command && specOf(worldOf(gameOf(command.rules.game)), command.roll.command.do)?.immediate;
  const paid = command?.roll.effects.changeSets.some(({ key }) => isCost(key));
  if (!keys || keys.some(isCost) || (immediate && paid)) return history.stepsOf(id);
  return keys.flatMap((key) => (cardIn(key) === id && history.applied(key)) || []);
}

/** A player undoes their own edits, gear and purchases. A roll, and what it cost, is for the GM to undo. */
export function mayUndo(user: User.Implementation, history: History, steps: Step[]): boolean {
  if (user.isGM) return true;
  return steps.every((step) => {
    const own = history.place(step.id)?.entry;
    const whole = history.entry(own?.partOf ?? own?.id ?? "");
    if (!own || !whole || own.user !== user.id || whole.user !== user.id) return false;
    if (step.type === "undo")
      return mayUndo(
        user,
        history,
        [...step.undid, ...step.redid].flatMap((id) => history.place(id)?.step ?? []),
      );
    if (step.type === "edit" && step.transfer) return mayUndoTransfer(user, step.transfer);
    const rolled = whole.steps.some((one) => one.type === "command" && (one.roll.dice.length || one.answers.length));
    return OWN_BUSINESS.includes(whole.kind) && !rolled && step.patches.every((patch) => mayWrite(user, patch));
  });
}
