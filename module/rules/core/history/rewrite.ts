import { Refusal } from "../values/errors";
import { text } from "../values/text";
import { Dependents } from "./dependents";
import type { Documents } from "./documents";
import type { HistoryEntry } from "./entry";
import { flipped, withFlips } from "./flips";
import { withSteps, type History } from "./history";
import { Replay } from "./replay";
import type { ReplayOptions } from "./replaying";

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

export interface Rewritten {
  replay: Replay;
  /** The ids of the steps that were undone because they could not have happened. */
  dependents: string[];
}

/** The index of the first entry that differs. A counterspell makes a difference from the spell that it stops. */
function firstChange(before: History, wanted: History): number {
  const index = wanted.entries.findIndex(
    (entry, at) =>
      entry !== before.entries[at] || entry.steps.some(({ id }) => before.isCancelled(id) !== wanted.isCancelled(id)),
  );
  return index < 0 ? wanted.entries.length : index;
}

/**
 * Plays each entry, without those of its steps that turn out to be impossible. Returns false if such a step had
 * changed an entry that is played already, so that the replay must begin again.
 */
function playRest(replay: Replay, wanted: History, dependents: Dependents): boolean {
  for (const entry of wanted.entries.slice(replay.played.entries.length)) {
    for (;;) {
      const steps = entry.steps.map((step) => flipped(wanted, step, dependents.flips));
      const impossible = replay.play(withSteps(entry, steps));
      if (!impossible) break;
      if (dependents.add(entry, impossible).some((step) => dependents.changesEarlierCard(step))) return false;
    }
  }
  return true;
}

/**
 * The law of undo: works out the documents as they would be, had the history been `changed` all along. Throws
 * `RestedOn` where a later entry could not then have happened, unless the options say what to do with it.
 */
export function rewrite(current: Documents, before: History, changed: History, options: RewriteOptions): Rewritten {
  const dependents = new Dependents(before, changed);
  for (;;) {
    const wanted = dependents.flips.size ? withFlips(changed, dependents.flips) : changed;
    const replay = new Replay(current, before, wanted, firstChange(before, wanted), options);
    if (!playRest(replay, wanted, dependents)) continue;
    const later = [...dependents.entries].toSorted((a, b) => a.number - b.number);
    if (later.length && !options.withLater) throw new RestedOn(later);
    return { replay, dependents: [...dependents.flips.keys()] };
  }
}
