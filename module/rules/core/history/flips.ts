import { cardIn, isCost } from "./effects";
import type { ApplyStep, CommandStep, Step } from "./entry";
import { cardUsedBy, type History } from "./history";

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

const stepsWith = (history: History, ids: string[]): Step[] => ids.flatMap((id) => history.place(id)?.step ?? []);

/** Whether a step applies a change set in the entry that posted its card, and not later. */
const isOwnApply = (history: History, step: Step): step is ApplyStep =>
  step.type === "apply" && history.place(step.id)?.entry === history.place(cardIn(step.key))?.entry;

/** Of some steps that are undone together, the rows that go without their card. An undo of an undo has none. */
function rowsAlone(history: History, ids: string[]): ApplyStep[] {
  const steps = stepsWith(history, ids);
  if (steps.some(({ type }) => type === "undo")) return [];
  const among = new Set(ids);
  return steps.filter((step) => isOwnApply(history, step)).filter(({ key }) => !isCost(key) && !among.has(cardIn(key)));
}

/** The cards that these steps post or apply, or that the steps which they undid do. */
function cardsTouched(history: History, ids: string[]): Set<CommandStep> {
  const steps = stepsWith(history, ids).flatMap((step) =>
    step.type === "undo" ? stepsWith(history, step.undid) : step,
  );
  return new Set(steps.flatMap((step) => history.command(cardUsedBy(step) ?? step.id) ?? []));
}

/**
 * An Apply that was made with its card is undone exactly while the card is, or while an undo of that row alone counts.
 * What an old undo listed cannot decide this, since a card gains rows and costs.
 */
function settleOwnApplies(history: History, wanted: Map<string, boolean>, asked: Step[]): void {
  const isUndone = ({ id, undone }: Step): boolean => wanted.get(id) ?? Boolean(undone);
  const undos = history.steps.flatMap(({ step }) => (step.type === "undo" && !isUndone(step) ? [step.undid] : []));
  const alone = new Set([...undos, asked.map(({ id }) => id)].flatMap((ids) => rowsAlone(history, ids)));
  for (const card of cardsTouched(history, [...wanted.keys()])) {
    for (const step of history.followersOf(card.id))
      if (isOwnApply(history, step)) wanted.set(step.id, isUndone(card) || alone.has(step));
  }
}

/** What undoing these steps changes. Undoing an undo brings back what it took, and takes what it brought back. */
export function flipsToUndo(history: History, steps: Step[], spares?: (step: Step) => boolean): Flips {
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
  settleOwnApplies(history, wanted, steps);
  return new Map(
    [...wanted].filter(([id, undone]) => {
      const step = history.place(id)?.step;
      return step && undone !== Boolean(step.undone) && !(undone && spares?.(step));
    }),
  );
}
