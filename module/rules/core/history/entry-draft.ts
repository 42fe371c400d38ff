import type { Outcome } from "../rolls/outcome";
import type { Command } from "../values/command";
import { Refusal } from "../values/errors";
import { named, text } from "../values/text";
import type { World } from "../world/world";
import { Documents, type Store } from "./documents";
import { cardIn, changedBy, effectsOf, isCost } from "./effects";
import type { ApplyStep, CommandStep, EditStep, HistoryEntry, Nearby, Roll, Step } from "./entry";
import { History } from "./history";
import { hasParent, same, valueAt, type Patch } from "./patches";
import { editedChanges, isCounter, movedFrom, performApply, type BeforeApply } from "./perform";
import { worldBefore } from "./rewind";
import { rewrite, withUndone, type RewriteOptions } from "./rewrite";
import { rulesInUse } from "./rules-in-use";

/** A value to set or remove, or a number to move `by` some amount. */
export type Edit = Pick<Patch, "doc" | "path" | "to"> & { by?: number };

/** A command that has been resolved, ready to be recorded. */
export interface Rolled extends Partial<
  Pick<CommandStep, "answers" | "nearby" | "appliedAtOnce" | "automatic" | "secret">
> {
  /** The id of its card. */
  id: string;
  command: Command;
  creatures: string[];
  world: World;
  outcome: Outcome;
}

/** All that must be saved for one entry. */
export interface Written {
  entry: HistoryEntry;
  /** The earlier entries that it changed. */
  revised: HistoryEntry[];
  patches: Patch[];
  /** Seconds by which the clock moves. */
  elapsed: number;
}

export type Heading = Omit<HistoryEntry, "id" | "number" | "steps">;

const BLANK: Heading = { kind: "edit", title: "", user: "", participants: [] };

/** A new entry being put together, step by step. Nothing is written until the caller saves what `finish` returns. */
export class EntryDraft {
  documents: Documents;
  now: number;
  steps: Step[] = [];
  /** By card, the outcomes of earlier rolls that this entry changed. */
  readonly outcomes = new Map<string, Outcome>();
  /** The steps that applied changes for the first time. */
  readonly applied: ApplyStep[] = [];
  /** Whether any later roll or Apply came to something else because of this entry. */
  changedResults = false;
  /** The earlier entries, as this one has left them. */
  history: History;

  constructor(
    readonly id: string,
    private readonly original: History,
    store: Store,
    private readonly start: number,
    private readonly beforeApply?: BeforeApply,
  ) {
    this.documents = new Documents(store);
    this.now = start;
    this.history = original;
  }

  /** Records a command and pays its costs. Its rows wait for `apply`, unless it is applied at once. */
  record(
    { id, command, creatures, world, outcome, answers = [], nearby = [], ...more }: Rolled,
    options: RewriteOptions = {},
  ): void {
    const effects = effectsOf(id, outcome);
    const roll = { command, dice: outcome.dice, creatures, effects };
    const rules = rulesInUse(world, effects);
    const step: CommandStep = { ...this.blank(), ...more, type: "command", id, roll, rules, nearby, answers };
    this.steps.push(
      effects.cancels ? { ...step, roll: { ...roll, effects: { ...effects, cancels: undefined } } } : step,
    );
    for (const { key } of effects.changeSets) if (isCost(key) || step.appliedAtOnce) this.apply(key, nearby);
    // A counterspell changes what came before it, and so is recorded as a change to the history.
    if (effects.cancels) this.change((history) => history.mapSteps((one) => (one.id === id ? step : one)), options);
  }

  /** Applies a change set to its creature as it is now. One that is applied already is left alone. */
  apply(key: string, nearby: Nearby[] = [], anyway: boolean = false): void {
    const card = cardIn(key);
    const own = this.steps.find((step) => step.id === card);
    const command = own?.type === "command" ? own : this.history.command(card);
    if (!command) throw new Refusal(text("refusal.forgotten"));
    if (command.undone) throw new Refusal(text("refusal.undone"));
    if (this.history.applied(key) || this.steps.some((step) => step.type === "apply" && step.key === key)) return;
    if (this.history.isCancelled(card)) throw new Refusal(text("refusal.cancelled"));
    const changeSet = command.roll.effects.changeSets.find((one) => one.key === key);
    if (!changeSet) return;
    const gone = changedBy(changeSet).find((id) => !this.documents.get(id));
    if (gone !== undefined) throw new Refusal(text("refusal.gone", { who: named(gone) }));

    const edited = editedChanges(changeSet, this.beforeApply);
    if (edited?.length === 0 && !isCost(key)) return;
    const changes = anyway ? (edited ?? changeSet.changes).filter(({ kind }) => kind !== "require") : edited;
    const step: ApplyStep = { ...this.blank(), type: "apply", key, nearby, changes };
    const applied = performApply(this.documents, step, changeSet, command.rules);
    this.now += applied.elapsed;
    this.steps.push(applied);
    this.applied.push(applied);
  }

  /** Records nothing if no value changes. */
  edit(edits: Edit[], options: Pick<EditStep, "strict" | "outside"> = {}): void {
    const patches = edits.map((edit) => {
      const patch = this.patchFor(edit);
      this.documents.patch([patch]);
      return patch;
    });
    if (patches.some(({ from, to }) => !same(from, to)))
      this.steps.push({ ...this.blank(), ...options, type: "edit", patches });
  }

  passTime(seconds: number): void {
    if (seconds) this.steps.push({ ...this.blank(), type: "time", elapsed: seconds });
    this.now += seconds;
  }

  /** Undoes those of these steps that are not undone yet. Undoing an undo brings back what it took. */
  undo(steps: Step[], options: RewriteOptions = {}): void {
    const undone = new Map<string, boolean>();
    for (const step of steps.toReversed()) {
      if (undone.get(step.id) ?? step.undone) continue;
      if (step.type === "edit" && step.outside) continue;
      undone.set(step.id, true);
      if (step.type !== "undo") continue;
      for (const id of step.undid) undone.set(id, false);
      for (const id of step.redid) for (const one of this.withFollowers(id)) undone.set(one, true);
    }
    const flips = new Map(
      [...undone].filter(([id, to]) => {
        const step = this.history.place(id)?.step;
        return step && to !== Boolean(step.undone);
      }),
    );
    if (!flips.size) throw new Refusal(text("refusal.notApplied"));
    const fallen = this.change((history) => withUndone(history, flips), options);
    const those = (to: boolean): string[] => [...flips.keys()].filter((id) => flips.get(id) === to);
    this.steps.push({ ...this.blank(), type: "undo", undid: [...those(true), ...fallen], redid: those(false) });
  }

  /** The world as an earlier roll found it. */
  worldBefore(card: string, more: string[] = []): World {
    const world = worldBefore(this.documents, this.history, card, more);
    if (!world) throw new Refusal(text("refusal.forgotten"));
    return world;
  }

  /** Replaces an earlier roll with another version of it, as if that had been rolled in the first place. */
  revise(card: string, to: Roll, options: RewriteOptions = {}): void {
    const from = this.history.command(card)?.roll;
    if (!from) throw new Refusal(text("refusal.forgotten"));
    const revised = (step: Step): Step => (step.id === card && step.type === "command" ? { ...step, roll: to } : step);
    const undid = this.change((history) => history.mapSteps(revised), options);
    if (undid.length) this.steps.push({ ...this.blank(), type: "undo", undid, redid: [] });
    this.steps.push({ ...this.blank(), type: "revise", card, from, to });
  }

  finish(heading: Heading): Written {
    const { entries } = this.original;
    return {
      entry: this.entry(heading),
      revised: this.history === this.original ? [] : this.history.entries.filter((entry, at) => entry !== entries[at]),
      patches: this.documents.patches,
      elapsed: this.now - this.start,
    };
  }

  private entry(heading: Heading): HistoryEntry {
    return { ...heading, id: this.id, number: this.original.nextNumber, steps: this.steps };
  }

  private blank(): Pick<Step, "id" | "now" | "elapsed" | "patches"> {
    return { id: `${this.id}:${this.steps.length}`, now: this.now, elapsed: 0, patches: [] };
  }

  private withFollowers(step: string): string[] {
    return [step, ...this.history.followersOf(step).map(({ id }) => id)];
  }

  private patchFor({ doc, path, to, by }: Edit): Patch {
    const found = this.documents.get(doc);
    if (!found || !hasParent(found, path)) throw new Refusal(text("history.editGone"));
    const [from, list] = [valueAt(found, path), valueAt(found, path.slice(0, -1))];
    const patch = { doc, path, from };
    if (by !== undefined) return { ...patch, to: movedFrom(from, { doc, path, to: by }), relative: true };
    if (isCounter(patch)) return { ...patch, to: to || undefined };
    return { ...patch, to, ...(Array.isArray(list) && from !== undefined && { index: list.indexOf(from) }) };
  }

  /** Returns the ids of the steps that fell with the change. */
  private change(changing: (history: History) => History, options: RewriteOptions): string[] {
    const before = new History([...this.history.entries, this.entry(BLANK)]);
    const { beforeApply } = this;
    const { entries, replay, fallen } = rewrite(this.documents, before, changing(before), { ...options, beforeApply });
    this.steps = [...(entries.at(-1)?.steps ?? [])];
    this.history = new History(entries.slice(0, -1));
    this.documents = replay.documents;
    this.now += replay.shift;
    this.changedResults ||= replay.changedResults;
    this.applied.push(...replay.applied);
    for (const [card, outcome] of replay.outcomes) this.outcomes.set(card, outcome);
    return fallen;
  }
}
