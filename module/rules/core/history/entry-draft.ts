import { resolve } from "../commands/resolve";
import type { Outcome } from "../rolls/outcome";
import type { Command } from "../values/command";
import { Refusal } from "../values/errors";
import { named, text } from "../values/text";
import type { World } from "../world/world";
import { Documents, type Store } from "./documents";
import { patchFor, performEdits, type Edit } from "./edit";
import { cardIn, changedBy, effectsOf, isCost } from "./effects";
import type { ApplyStep, CommandStep, EditStep, HistoryEntry, Nearby, RecordedRoll, ReviseStep, Step } from "./entry";
import { flipsToUndo, withFlips } from "./flips";
import { History } from "./history";
import { checkUnanswered } from "./offers";
import { same, type Patch } from "./patches";
import { editedChanges, performApply, type BeforeApply } from "./perform";
import { worldBefore } from "./rewind";
import { rewrite, type RewriteOptions } from "./rewrite";
import { rulesInUse } from "./rules-in-use";
import { performTransfer, type Transfer } from "./transfer";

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

export interface UndoOptions extends RewriteOptions {
  /** Picks steps that are not undone, even where undoing an undo would take them back. */
  spares?: (step: Step) => boolean;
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

  /**
   * Records a command and pays its costs. Its rows wait for `apply`, unless it is applied at once. It is refused if an
   * offer that it answers has closed, or if its creatures can no longer pay or act. `options` are for a counterspell.
   */
  record(rolled: Rolled, options: RewriteOptions = {}): void {
    const { id, command, creatures, world, outcome, answers = [], nearby = [], ...more } = rolled;
    for (const key of answers) this.checkOpen(key);
    this.checkStillPossible(rolled);

    const effects = effectsOf(id, outcome);
    const offered = answers.length ? answers.map((key) => this.offered(key)) : undefined;
    const roll = { command, dice: outcome.dice, creatures, effects, offered };
    const rules = rulesInUse(world, effects);
    const step: CommandStep = { ...this.blank(), ...more, type: "command", id, roll, rules, nearby, answers };
    // A counterspell changes what came before it. So it is first recorded as cancelling nothing, and then replaced.
    this.steps.push(effects.cancels ? { ...step, roll: { ...roll, effects: { ...effects, cancels: false } } } : step);
    for (const { key } of effects.changeSets) if (isCost(key) || step.appliedAtOnce) this.apply(key, nearby);
    if (effects.cancels) this.replaceRoll(id, roll, options);
  }

  /** Applies a change set to its creature as it is now. One that is applied already is left alone. */
  apply(key: string, nearby: Nearby[] = [], anyway: boolean = false): void {
    const card = cardIn(key);
    const command = this.command(card);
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
    const patches = performEdits(this.documents, edits, (edit) => patchFor(this.documents, edit, this.now));
    if (patches.some(({ from, to }) => !same(from, to)))
      this.steps.push({ ...this.blank(), ...options, type: "edit", patches });
  }

  /** Moves goods or coins. It is refused if the giver has too few. */
  transfer(transfer: Transfer): void {
    this.steps.push({ ...this.blank(), type: "edit", transfer, patches: performTransfer(this.documents, transfer) });
  }

  passTime(seconds: number): void {
    if (seconds) this.steps.push({ ...this.blank(), type: "time", elapsed: seconds });
    this.now += seconds;
  }

  /** Undoes those of these steps that are not undone yet. Undoing an undo brings back what it took. */
  undo(steps: Step[], { spares, ...options }: UndoOptions = {}): void {
    const flips = flipsToUndo(this.history, steps, spares);
    if (!flips.size) throw new Refusal(text("refusal.notApplied"));
    const dependents = this.change((history) => withFlips(history, flips), options);
    const undid = [...flips.keys()].filter((id) => flips.get(id));
    const redid = [...flips.keys()].filter((id) => !flips.get(id));
    this.steps.push({ ...this.blank(), type: "undo", undid: [...undid, ...dependents], redid });
  }

  /** The world as an earlier roll found it. */
  worldBefore(card: string, more: string[] = []): World {
    const world = worldBefore(this.documents, this.history, card, more);
    if (!world) throw new Refusal(text("refusal.forgotten"));
    return world;
  }

  /** Replaces an earlier roll with another version of it, as if that had been rolled in the first place. */
  revise(card: string, to: RecordedRoll, options: RewriteOptions = {}): void {
    const from = this.history.command(card)?.roll;
    if (!from) throw new Refusal(text("refusal.forgotten"));
    const blank = this.blank();
    const step: ReviseStep = { ...blank, type: "revise", card, from, to: { ...to, revision: blank.id } };
    this.replaceRoll(card, step.to, options, [step]);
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

  private command(card: string): CommandStep | undefined {
    const own = this.steps.find((step) => step.id === card);
    return own?.type === "command" ? own : this.history.command(card);
  }

  private checkOpen(offer: string): void {
    const card = cardIn(offer);
    if (this.command(card)?.undone) throw new Refusal(text("refusal.undone"));
    if (this.history.isCancelled(card)) throw new Refusal(text("refusal.cancelled"));
    checkUnanswered(this.history, offer);
  }

  private offered(key: string): Command | null {
    return this.command(cardIn(key))?.roll.effects.offers.find((offer) => offer.key === key)?.command ?? null;
  }

  /** Asks the rules again if a creature has changed since the roll, as when two spells were rolled with one slot. */
  private checkStillPossible({ command, creatures, world, outcome, nearby }: Rolled): void {
    const current = this.documents.world(creatures, world.config, this.now, nearby);
    if ([...current.creatures].every(([id, source]) => same(source, world.creatures.get(id)))) return;
    const answer = resolve(current, command, outcome.dice);
    if ("refused" in answer) throw new Refusal(answer.refused, answer.negotiable);
  }

  private replaceRoll(card: string, roll: RecordedRoll, options: RewriteOptions, more: Step[] = []): void {
    const replaced = (step: Step): Step => (step.id === card && step.type === "command" ? { ...step, roll } : step);
    const undid = this.change((history) => history.mapSteps(replaced), options, more);
    if (undid.length) this.steps.push({ ...this.blank(), type: "undo", undid, redid: [] });
  }

  /** Changes the past and adds the steps `more`, or throws and does neither. Returns the ids of the dependent steps. */
  private change(changing: (history: History) => History, options: RewriteOptions, more: Step[] = []): string[] {
    const before = new History([...this.history.entries, { ...this.entry(BLANK), steps: [...this.steps, ...more] }]);
    const { beforeApply } = this;
    const { replay, dependents } = rewrite(this.documents, before, changing(before), { ...options, beforeApply });
    const { entries } = replay.played;
    this.steps = [...(entries.at(-1)?.steps ?? [])];
    this.history = new History(entries.slice(0, -1));
    this.documents = replay.sides.changed;
    this.now += replay.sides.shift;
    for (const { step, outcome, appliedAnew, changedResult } of replay.results) {
      if (outcome) this.outcomes.set(step.id, outcome);
      if (appliedAnew && step.type === "apply") this.applied.push(step);
      if (changedResult) this.changedResults = true;
    }
    return dependents;
  }
}
