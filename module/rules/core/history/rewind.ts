import type { World } from "../world/world";
import type { Documents } from "./documents";
import type { Step } from "./entry";
import type { History } from "./history";
import { compare, reversed, valueAt, type Patch } from "./patches";
import { worldOfStep } from "./roll-again";

/**
 * Takes the documents back to before these steps, the last of all. A value that is not as a step left it was changed from
 * outside the history. Returns those changes, by the step that they came after.
 */
export function rewind(documents: Documents, steps: Step[]): Map<Step, Patch[]> {
  const outside = new Map<Step, Patch[]>();
  for (const step of steps.toReversed()) {
    for (const patch of step.undone ? [] : reversed(step.patches)) {
      const { doc, path, from: left } = patch;
      const changes = compare(doc, left, valueAt(documents.get(doc), path), path);
      if (changes.length) outside.set(step, [...changes, ...(outside.get(step) ?? [])]);
      documents.patch([patch]);
    }
  }
  return outside;
}

/** The world as a card's roll found it, with `more` creatures beside its own. Undefined if it is not in the history. */
export function worldBefore(
  current: Documents,
  history: History,
  card: string,
  more: string[] = [],
): World | undefined {
  const placed = history.place(card);
  if (placed?.step.type !== "command") return undefined;
  const { step } = placed;
  const documents = current.fork();
  rewind(
    documents,
    history.steps.slice(placed.index).map((later) => later.step),
  );
  return worldOfStep(documents, { ...step, roll: { ...step.roll, creatures: [...step.roll.creatures, ...more] } });
}
