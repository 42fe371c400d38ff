import { applyChanges } from "../changes/apply";
import { changedRulingsUsed } from "../changes/changed-rulings";
import type { Change } from "../changes/change";
import type { Report } from "../changes/draft";
import { changeHooks } from "../changes/hooks";
import { Refusal } from "../values/errors";
import { text } from "../values/text";
import { firstAnswer } from "../world/hooks";
import type { World } from "../world/world";
import type { Documents } from "./documents";
import { namedIn, type ChangeSet } from "./effects";
import type { ApplyStep, EditStep, RulesInUse } from "./entry";
import { hasParent, same, valueAt, type Patch } from "./patches";

// Each function here does one kind of step to some documents. A new entry and a replay use the same ones.

/** Asked before changes are applied for the first time. It may edit them, and returns false to skip them. */
export type BeforeApply = (changeSet: ChangeSet) => boolean;

/** What `beforeApply` makes of a change set: its edited changes, none for a veto, or undefined if it left them alone. */
export function editedChanges(changeSet: ChangeSet, beforeApply?: BeforeApply): Change[] | undefined {
  if (!beforeApply) return undefined;
  const copy: ChangeSet = JSON.parse(JSON.stringify(changeSet));
  if (!beforeApply(copy)) return [];
  return same(copy.changes, changeSet.changes) ? undefined : copy.changes;
}

/** Applies a change set to its creatures as they are in `documents`. Throws a Refusal if that no longer makes sense. */
export function performApply(documents: Documents, step: ApplyStep, onCard: ChangeSet, rules: RulesInUse): ApplyStep {
  const changeSet = { ...onCard, changes: step.changes ?? onCard.changes };
  const { key, subject, changes } = changeSet;
  const before = documents.world(namedIn(changeSet), documents.store.configOf(rules), step.now, step.nearby);
  const { world, report } = applyChanges(before, changes, key, subject);
  const reportIn = (usual: World): Report => applyChanges(usual, changes, key, subject).report;
  for (const used of changedRulingsUsed(before, report, reportIn, subject))
    report.remarks.push({ ...used, label: text("rulings.applied", { used: used.label }) });
  const why = firstAnswer(changeHooks(before, "forbidsChange"), before.creature(subject), world.creature(subject));
  if (why) throw new Refusal(why);
  return { ...step, report, elapsed: world.now - before.now, patches: documents.save(before, world) };
}

export const isCounter = ({ path }: Patch): boolean => path.at(-2) === "counters";

/** The value that a patch gives where the value before it is `found`. Undefined for a counter at 0. */
export function movedFrom(found: unknown, patch: Patch): number | undefined {
  const moved = Number(found ?? 0) + Number(patch.to ?? 0) - Number(patch.from ?? 0);
  return isCounter(patch) && !moved ? undefined : moved;
}

function redone(patch: Patch, found: unknown, step: EditStep): unknown {
  const { from, to } = patch;
  if (same(found, from)) return to;
  const impossible = new Refusal(text("history.changedSince"));
  if (step.strict) throw impossible;
  if (patch.relative) {
    const moved = movedFrom(found, patch);
    if (isCounter(patch) && Number(moved) < 0) throw impossible;
    return moved;
  }
  const removes = to === undefined && !isCounter(patch);
  if (removes && found === undefined && !step.outside) throw impossible;
  // A whole list or object was saved with what it held then, which may include the change that is being undone.
  if (!removes && typeof to === "object" && to !== null) throw impossible;
  return to;
}

/** Sets the step's values again. Throws a Refusal if one of them cannot be set any more, and then sets none. */
export function performEdit(documents: Documents, step: EditStep): EditStep {
  const scratch = documents.fork();
  const patches = step.patches.map((patch) => {
    const doc = scratch.get(patch.doc);
    if (!hasParent(doc, patch.path) && doc) throw new Refusal(text("history.changedSince"));
    const from = valueAt(doc, patch.path);
    const made = doc || !patch.path.length ? { ...patch, from, to: redone(patch, from, step) } : patch;
    scratch.patch([made]);
    return made;
  });
  documents.patch(patches);
  return { ...step, patches };
}
