import { attempt, UserError } from "../values/errors";
import type { Documents } from "./documents";
import { cardIn, isCost } from "./effects";
import type { ApplyStep, CommandStep, HistoryEntry, Step } from "./entry";
import { History, keysTakenBy, withSteps } from "./history";
import { same } from "./patches";
import { replayApply } from "./replay-apply";
import { replayCommand } from "./replay-command";
import { replayEdit } from "./replay-edit";
import type { Replayed, Replaying, ReplayOptions } from "./replaying";
import { SideBySide } from "./side-by-side";

/** A step that could not have happened. */
export interface Impossible {
  step: Step;
  why: UserError;
}

/** `was` is the same step as it was recorded, unless it is new or was undone. */
function replayStep(step: Step, was: Step | undefined, replaying: Replaying): Replayed {
  if (step.undone) return { step };
  if (step.type === "command") return replayCommand(step, was?.type === step.type ? was : undefined, replaying);
  if (step.type === "apply") return replayApply(step, was?.type === step.type ? was : undefined, replaying);
  if (step.type === "edit") return replayEdit(step, was?.type === step.type ? was : undefined, replaying);
  return { step };
}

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

/**
 * Plays a changed history forward, entry by entry, beside the history as it was recorded. A step whose creatures are
 * the same in both just repeats its patches. Any other is worked out again by the rules.
 */
export class Replay {
  readonly sides: SideBySide;
  /** The entries before the first change, and then each that was played. */
  readonly played: History;
  readonly results: Replayed[] = [];

  /** `start` is the index of the first entry that differs. */
  constructor(
    current: Documents,
    private readonly before: History,
    private readonly wanted: History,
    start: number,
    private readonly options: ReplayOptions,
  ) {
    const steps = before.entries.slice(start).flatMap((entry) => entry.steps);
    this.sides = new SideBySide(current, steps);
    this.played = new History(wanted.entries.slice(0, start));
  }

  /** Plays all of the next entry. If one of its steps could not have happened, it plays none and returns that step. */
  play(entry: HistoryEntry): Impossible | undefined {
    const { before, wanted, played, options, sides } = this;
    const takeBack = sides.checkpoint();
    const ownCards = new Map<string, CommandStep>();
    const command = (card: string): CommandStep | undefined => ownCards.get(card) ?? played.command(card);
    const results: Replayed[] = [];

    let waiting = [...entry.steps];
    for (let step = waiting.shift(); step; step = waiting.shift()) {
      const recorded = before.place(step.id)?.step;
      const was = recorded?.undone ? undefined : recorded;
      const timed = { ...step, now: recorded ? step.now + sides.shift : sides.now };
      const result = attempt(() => replayStep(timed, was, { ...options, sides, before, wanted, played, command }));
      if (result instanceof UserError) {
        takeBack();
        return { step, why: result };
      }

      const done = recorded && same(result.step, recorded) ? recorded : result.step;
      sides.advance(done, was, options.anyway);
      results.push({ ...result, step: done });
      if (done.type !== "command") continue;
      ownCards.set(done.id, done);
      if (!done.undone) waiting = withAdded(waiting, this.gainedBy(done), done);
    }

    this.results.push(...results);
    played.add(
      withSteps(
        entry,
        results.map(({ step }) => step),
      ),
    );
    return undefined;
  }

  /** Applies for the costs that a roll has newly come to have, and for its new rows if it was applied at once. */
  private gainedBy({ id, roll, appliedAtOnce, now, nearby }: CommandStep): ApplyStep[] {
    const known = new Set(this.wanted.followersOf(id).flatMap(keysTakenBy));
    return roll.effects.changeSets
      .filter(({ key }) => (appliedAtOnce || isCost(key)) && !known.has(key) && !this.before.changeSet(key))
      .map(({ key }) => ({ type: "apply", id: key, key, now, nearby, elapsed: 0, patches: [] }));
  }
}
