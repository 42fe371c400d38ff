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
import type { ApplyStep, RulesInUse } from "./entry";
import { same } from "./patches";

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
