import { attempt, Refusal, UserError } from "../values/errors";
import { named, text } from "../values/text";
import { carryOver } from "./carry-over";
import { cardIn, changedBy, isCost, namedIn, type ChangeSet } from "./effects";
import type { ApplyStep, CommandStep } from "./entry";
import type { History } from "./history";
import { same } from "./patches";
import { editedChanges, performApply } from "./perform";
import { hasVanished, type Replayed, type Replaying } from "./replaying";

/** What the key stands for on this card. A card that a counterspell has stopped has only its costs. */
function changeSetOn(card: CommandStep | undefined, key: string, history: History): ChangeSet | undefined {
  if (!isCost(key) && history.isCancelled(cardIn(key))) return undefined;
  return card?.roll.effects.changeSets.find((one) => one.key === key);
}

/** An Apply that has nothing to apply stays in the history, since its row may come back. */
const emptied = (step: ApplyStep): ApplyStep => ({
  ...step,
  changes: undefined,
  report: undefined,
  elapsed: 0,
  patches: [],
});

/** Applies a change set again if it, or one of its creatures, has changed. Throws if that could not have happened. */
export function replayApply(step: ApplyStep, was: ApplyStep | undefined, replaying: Replaying): Replayed {
  const { sides, before, wanted, played, anyway, beforeApply } = replaying;
  const { key } = step;
  const byAsMuchAsBefore = (): Replayed => ({
    step: { ...step, patches: carryOver(sides.changed, step.patches, step.now) },
  });
  const card = replaying.command(cardIn(key));
  if (played.takerOf(key)) throw new Refusal(text("refusal.offerTaken"));
  if (!card) return byAsMuchAsBefore();
  if (card.undone) throw new Refusal(text("refusal.undone"));

  const changeSet = changeSetOn(card, key, wanted);
  const rowChanged = !same(changeSet, changeSetOn(before.command(card.id), key, before));
  if (!changeSet) return { step: emptied(step), changedResult: rowChanged };

  const asRecorded = was && !rowChanged;
  if (asRecorded && !sides.differFor(namedIn(changeSet), step.nearby)) {
    sides.changed.patch(step.patches);
    return { step };
  }

  const gone = changedBy(changeSet).filter((id) => !sides.changed.get(id));
  const lost = gone.find((id) => !hasVanished(replaying, id));
  if (lost !== undefined && !anyway) throw new Refusal(text("refusal.gone", { who: named(lost) }));
  if (gone.length) return { step: emptied(step), changedResult: rowChanged };
  // After a new release or a macro, working it out again would change more than the undo does.
  if (asRecorded && !sides.reproducesApply(was, changeSet, card.rules)) return byAsMuchAsBefore();

  const changes = rowChanged ? editedChanges(changeSet, beforeApply) : step.changes;
  const applied = attempt(() => performApply(sides.changed, { ...step, changes }, changeSet, card.rules));
  if (applied instanceof UserError && anyway) return byAsMuchAsBefore();
  if (applied instanceof UserError) throw applied;
  return { step: applied, appliedAnew: rowChanged, changedResult: was && !same(applied.report, was.report) };
}
