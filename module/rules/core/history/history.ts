import { cardIn, type ChangeSet, type OfferMade } from "./effects";
import type { ApplyStep, CommandStep, HistoryEntry, ReviseStep, Step } from "./entry";

/** A step, its entry, and its index among all steps. */
export interface Placed {
  entry: HistoryEntry;
  step: Step;
  index: number;
}

/** The keys that only one step at a time may take: a change set is applied once, and an offer is answered once. */
export const keysTakenBy = (step: Step): string[] =>
  step.type === "apply" ? [step.key] : step.type === "command" ? step.answers : [];

/** The card that a step applies or changes. */
export const cardUsedBy = (step: Step): string | undefined =>
  step.type === "apply" ? cardIn(step.key) : step.type === "revise" ? step.card : undefined;

/** The entry itself if these are its steps already, so that an unchanged entry is not saved again. */
export const withSteps = (entry: HistoryEntry, steps: Step[]): HistoryEntry =>
  steps.length === entry.steps.length && steps.every((step, at) => step === entry.steps[at])
    ? entry
    : { ...entry, steps };

/** The entries in order, with the indexes that answer questions about them at once. */
export class History {
  readonly entries: HistoryEntry[] = [];
  readonly steps: Placed[] = [];
  private readonly byId = new Map<string, HistoryEntry>();
  private readonly groups = new Map<string, HistoryEntry[]>();
  private readonly places = new Map<string, Placed>();
  private readonly followers = new Map<string, Step[]>();
  private readonly takers = new Map<string, Step>();
  private readonly latestRolls = new Map<string, string>();
  private readonly stopped = new Set<string>();
  private readonly createdOrDeleted = new Set<string>();

  constructor(entries: Iterable<HistoryEntry> = []) {
    for (const entry of entries) this.add(entry);
  }

  add(entry: HistoryEntry): void {
    this.entries.push(entry);
    this.byId.set(entry.id, entry);
    append(this.groups, entry.partOf ?? entry.id, entry);
    for (const step of entry.steps) {
      const placed = { entry, step, index: this.steps.length };
      this.steps.push(placed);
      this.places.set(step.id, placed);
      const card = cardUsedBy(step);
      if (card !== undefined) append(this.followers, card, step);
      for (const { doc, path } of step.patches) if (!path.length) this.createdOrDeleted.add(doc);
      if (step.undone) continue;
      for (const key of keysTakenBy(step)) if (!this.takers.has(key)) this.takers.set(key, step);
      if (step.type !== "command") continue;
      for (const { owner } of step.roll.dice) this.latestRolls.set(owner, step.id);
      for (const key of step.roll.effects.cancels ? step.answers : []) this.stopped.add(cardIn(key));
    }
  }

  mapSteps(change: (step: Step) => Step): History {
    return new History(this.entries.map((entry) => withSteps(entry, entry.steps.map(change))));
  }

  get nextNumber(): number {
    return (this.entries.at(-1)?.number ?? 0) + 1;
  }

  entry(id: string): HistoryEntry | undefined {
    return this.byId.get(id);
  }

  place(step: string): Placed | undefined {
    return this.places.get(step);
  }

  /** An entry, followed by those that are part of it. */
  group(entry: string): HistoryEntry[] {
    return this.groups.get(entry) ?? [];
  }

  command(card: string): CommandStep | undefined {
    const step = this.places.get(card)?.step;
    return step?.type === "command" ? step : undefined;
  }

  /** The steps that apply or change a card, those that were undone too. */
  followersOf(card: string): Step[] {
    return this.followers.get(card) ?? [];
  }

  revisionsOf(card: string): ReviseStep[] {
    return this.followersOf(card).filter((step) => step.type === "revise");
  }

  /** What undoing this id takes back: a whole entry with its parts, or else one of the cards that a turn posted. */
  stepsOf(id: string): Step[] {
    const group = this.group(id);
    const command = this.command(id);
    if (!group.length) return command ? [command, ...this.followersOf(id)] : [];
    // What a change to the card undid rested on the card, and so stays undone.
    return group.flatMap(({ steps, partOf }) => steps.filter(({ type }) => !partOf || type !== "undo"));
  }

  changeSet(key: string): ChangeSet | undefined {
    return this.command(cardIn(key))?.roll.effects.changeSets.find((one) => one.key === key);
  }

  offer(key: string): OfferMade | undefined {
    return this.command(cardIn(key))?.roll.effects.offers.find((one) => one.key === key);
  }

  /** The first step that is not undone and that applies this change set or answers this offer. */
  takerOf(key: string): Step | undefined {
    return this.takers.get(key);
  }

  applied(key: string): ApplyStep | undefined {
    const step = this.takers.get(key);
    return step?.type === "apply" ? step : undefined;
  }

  /** Whether any step, even one that is undone, creates or deletes this whole document. */
  createsOrDeletes(doc: string): boolean {
    return this.createdOrDeleted.has(doc);
  }

  /** The card of the last roll in which this creature rolled a die. */
  latestRollOf(creature: string): string | undefined {
    return this.latestRolls.get(creature);
  }

  /** Whether a counterspell or the like has stopped this card, or the card that asked for this save. */
  isCancelled(card: string): boolean {
    if (!this.stopped.size) return false;
    const step = this.command(card);
    const asking = step?.roll.command.do === "save" ? step.answers.map(cardIn) : [];
    return [card, ...asking].some((id) => this.stopped.has(id));
  }
}

function append<T>(lists: Map<string, T[]>, key: string, value: T): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
