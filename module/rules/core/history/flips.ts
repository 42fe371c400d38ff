import { cardIn, isCost } from "./effects";
import type { Step } from "./entry";
import type { History } from "./history";

/** By a step's id: true to undo it, and false to bring it back. */
export type Flips = ReadonlyMap<string, boolean>;

/** The step after the flips. A roll goes back or on to the version that then counts. */
export function flipped(history: History, step: Step, flips: Flips): Step {
  const isUndone = ({ id, undone }: Step): boolean => flips.get(id) ?? Boolean(undone);
  const result = flips.has(step.id) ? { ...step, undone: isUndone(step) || undefined } : step;
  if (result.type !== "command" || result.undone) return result;
  const revisions = history.revisionsOf(step.id);
  const roll = revisions.findLast((one) => !isUndone(one))?.to ?? revisions[0]?.from;
  return roll && roll.revision !== result.roll.revision ? { ...result, roll } : result;
}

export const withFlips = (history: History, flips: Flips): History =>
  history.mapSteps((step) => flipped(history, step, flips));

/** A step and those that cannot stay without it. A cost is undone only with the card that it paid for. */
function goingWith(history: History, id: string): string[] {
  const step = history.place(id)?.step;
  const card = step?.type === "apply" && isCost(step.key) ? cardIn(step.key) : id;
  return [id, card, ...history.followersOf(card).map((one) => one.id)];
}

/** The Applies that were undone by themselves, and not with their card or by undoing an undo. */
function rowsUndoneAlone(history: History, flips: Flips): Set<string> {
  const rows = history.steps.flatMap(({ step }) => {
    if (step.type !== "undo" || (flips.get(step.id) ?? step.undone)) return [];
    const undid = step.undid.flatMap((id) => history.place(id)?.step ?? []);
    if (undid.some(({ type }) => type === "undo")) return [];
    const ids = new Set(step.undid);
    return undid.flatMap((one) => (one.type === "apply" && !ids.has(cardIn(one.key)) ? one.id : []));
  });
  return new Set(rows);
}

/** The Applies that were made as the card was posted, or that it has gained since. */
const ownAppliesOf = (history: History, card: string): Step[] =>
  history
    .followersOf(card)
    .filter(({ id, type }) => type === "apply" && history.place(id)?.entry === history.place(card)?.entry);

/** What undoing these steps changes. Undoing an undo brings back what it took, and takes what it brought back. */
export function flipsToUndo(history: History, steps: Step[]): Flips {
  const wanted = new Map<string, boolean>();
  const undo = (id: string): void => {
    for (const one of goingWith(history, id)) wanted.set(one, true);
  };
  // From the last step, so that one which a later undo brings back is then undone in its turn.
  for (const step of steps.toReversed()) {
    if (wanted.get(step.id) ?? step.undone) continue;
    if (step.type === "edit" && step.outside) continue;
    undo(step.id);
    if (step.type !== "undo") continue;
    for (const id of step.undid) wanted.set(id, false);
    for (const id of step.redid) undo(id);
  }
  // A card comes back with the rows that it has now, which may not be those that it was undone with.
  const returning = [...wanted.keys()].filter((id) => !wanted.get(id) && history.command(id));
  const alone = rowsUndoneAlone(history, wanted);
  for (const { id } of returning.flatMap((card) => ownAppliesOf(history, card))) wanted.set(id, alone.has(id));
  return new Map(
    [...wanted].filter(([id, undone]) => {
      const step = history.place(id)?.step;
      return step && undone !== Boolean(step.undone);
    }),
  );
}
