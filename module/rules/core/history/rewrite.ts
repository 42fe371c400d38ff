import { Refusal, UserError } from "../values/errors";
import { text } from "../values/text";
import type { Documents } from "./documents";
import { cardIn } from "./effects";
import type { ApplyStep, CommandStep, HistoryEntry, Step } from "./entry";
import { withSteps, type History, type Placed } from "./history";
import { Replay, type ReplayOptions } from "./replay";

export interface RewriteOptions extends ReplayOptions {
  /** Also undoes the later entries that could not have happened. Without it, they refuse the change. */
  withLater?: boolean;
}

/** Later entries rest on what was to be undone or changed. */
export class RestedOn extends Refusal {
  constructor(readonly later: HistoryEntry[]) {
    super(text("history.restedOn", { later: later.map(({ title }) => title) }), true);
  }
}

/** The history with some steps undone and others brought back. A roll goes back or on to the version that then counts. */
export function withUndone(history: History, undone: ReadonlyMap<string, boolean>): History {
  return history.mapSteps((step) => {
    const flipped = undone.has(step.id) ? { ...step, undone: undone.get(step.id) || undefined } : step;
    if (flipped.type !== "command") return flipped;
    const revisions = history.followersOf(step.id).filter((one) => one.type === "revise");
    const changed = revisions.filter(({ id }) => undone.has(id));
    const roll = changed.findLast(({ id }) => !undone.get(id))?.to ?? changed[0]?.from;
    return roll ? { ...flipped, roll } : flipped;
  });
}

/** The steps that must be undone with one that could not have happened. An Apply that came later goes alone. */
function fallingWith(history: History, entry: HistoryEntry, step: Step): Step[] {
  if (entry.partOf && step.type === "apply") return [step];
  return (entry.partOf ? entry.steps : history.stepsOf(entry.id)).filter(({ undone }) => !undone);
}

/** The index of the first entry that differs. A counterspell makes a difference from the spell that it stops. */
function firstChange(before: History, wanted: History): number {
  const index = wanted.entries.findIndex(
    (entry, at) =>
      entry !== before.entries[at] || entry.steps.some(({ id }) => before.isCancelled(id) !== wanted.isCancelled(id)),
  );
  return index < 0 ? wanted.entries.length : index;
}

/** A later version of a roll includes the earlier ones, so it cannot stay when one of those is undone or brought back. */
function laterRevisions(before: History, wanted: History): Placed[] {
  const flipped = new Set<string>();
  return wanted.steps.filter(({ step }) => {
    const old = before.place(step.id)?.step;
    if (step.type !== "revise" || !old) return false;
    if (step.undone === old.undone) return !step.undone && flipped.has(step.card);
    flipped.add(step.card);
    return false;
  });
}

export interface Rewritten {
  entries: HistoryEntry[];
  replay: Replay;
  /** The ids of the steps that were undone because they could not have happened. */
  fallen: string[];
}

/**
 * The law of undo: works out the documents as they would be, had the history been `changed` all along. Throws
 * `RestedOn` where a later entry could not then have happened, unless the options say what to do with it.
 */
export function rewrite(current: Documents, before: History, changed: History, options: RewriteOptions): Rewritten {
  const fallen = new Map<string, boolean>();
  const later = new Map<string, HistoryEntry>();
  const drop = (entry: HistoryEntry, step: Step, why?: UserError): Step[] => {
    // What the user asked for is itself impossible, and that is no later entry's doing.
    if (why && step !== before.place(step.id)?.step) throw why;
    const [whole = entry] = changed.group(entry.partOf ?? entry.id);
    later.set(whole.id, whole);
    const steps = fallingWith(changed, entry, step);
    for (const { id } of steps) fallen.set(id, true);
    return steps;
  };
  for (const { entry, step } of laterRevisions(before, changed)) drop(entry, step);

  for (;;) {
    const wanted = fallen.size ? withUndone(changed, fallen) : changed;
    const start = firstChange(before, wanted);
    const replay = new Replay(current, before, wanted, before.entries.slice(start), options);
    const played = playThrough(replay, wanted.entries.slice(start), drop);
    if (!played) continue;
    if (later.size && !options.withLater) throw new RestedOn([...later.values()]);
    return { entries: [...wanted.entries.slice(0, start), ...played], replay, fallen: [...fallen.keys()] };
  }
}

const reachesBack = (step: Step): boolean =>
  step.type === "revise" || (step.type === "command" && Boolean(step.roll.effects.cancels));

/** The steps that follow a command, with new Applies put among its own in the order of its change sets. */
function withAdded(following: Step[], added: ApplyStep[], { id, roll }: CommandStep): Step[] {
  const keys = roll.effects.changeSets.map(({ key }) => key);
  const rank = (step: Step): number =>
    step.type === "apply" && cardIn(step.key) === id ? keys.indexOf(step.key) : Infinity;
  return added.reduce((steps, one) => {
    const index = steps.findIndex((step) => rank(step) > rank(one));
    return steps.toSpliced(index < 0 ? steps.length : index, 0, one);
  }, following);
}

/** Returns undefined if a step fell that bears on those already played, so that the replay must begin again. */
function playThrough(
  replay: Replay,
  entries: HistoryEntry[],
  drop: (entry: HistoryEntry, step: Step, why: UserError) => Step[],
): HistoryEntry[] | undefined {
  const [done, falling] = [new Set<string>(), new Set<string>()];
  const results: HistoryEntry[] = [];
  for (const entry of entries) {
    const steps: Step[] = [];
    for (let [step, ...rest] = entry.steps; step; [step, ...rest] = rest) {
      const played = replay.play(falling.has(step.id) ? { ...step, undone: true } : step);
      if (played instanceof UserError) {
        const fallen = drop(entry, step, played);
        if (fallen.some((one) => done.has(one.id) || reachesBack(one))) return undefined;
        for (const { id } of [step, ...fallen]) falling.add(id);
        rest = [step, ...rest];
        continue;
      }
      if (played.type === "command" && !played.undone) rest = withAdded(rest, replay.unapplied(played), played);
      done.add(step.id);
      steps.push(played);
    }
    results.push(withSteps(entry, steps));
  }
  return results;
}
