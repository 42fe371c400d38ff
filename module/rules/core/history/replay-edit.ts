import { attempt, Refusal, UserError } from "../values/errors";
import { text } from "../values/text";
import { carryOver } from "./carry-over";
import type { Documents } from "./documents";
import { isCounter, patchFor, performEdits } from "./edit";
import type { EditStep } from "./entry";
import { same, valueAt, type Patch } from "./patches";
import { hasVanished, type Replayed, type Replaying } from "./replaying";

/** Whether a patch makes sense only where the value is as it found it, and not where it is `found`. */
function needsOldValue(patch: Patch, found: unknown): boolean {
  const { to, by } = patch;
  if (by !== undefined || isCounter(patch)) return false;
  // A whole list or object was saved with what it held then, which may include the change that is being undone.
  return to === undefined ? found === undefined : typeof to === "object" && to !== null;
}

function patchAgain(documents: Documents, patch: Patch, { strict, outside, now }: EditStep): Patch {
  const { doc, path, from } = patch;
  const found = valueAt(documents.get(doc), path);
  if (outside && found === undefined) return { doc, path };
  if (!outside && !same(found, from) && (strict || needsOldValue(patch, found)))
    throw new Refusal(text("history.changedSince"));
  return patchFor(documents, patch, now);
}

/** Sets an edit's values again. Throws if one of them could not have been set. */
export function replayEdit(step: EditStep, was: EditStep | undefined, replaying: Replaying): Replayed {
  const { sides, anyway } = replaying;
  const { changed } = sides;
  if (was && !sides.differFor(step.patches.map(({ doc }) => doc))) {
    changed.patch(step.patches);
    return { step };
  }
  const patches = attempt(() =>
    performEdits(changed, step.patches, (patch) =>
      hasVanished(replaying, patch.doc) && patch.path.length ? patch : patchAgain(changed, patch, step),
    ),
  );
  if (!(patches instanceof UserError)) return { step: { ...step, patches } };
  if (!anyway || step.strict) throw patches;
  return { step: { ...step, patches: carryOver(changed, step.patches, step.now) } };
}
