import { Refusal } from "../values/errors";
import { text } from "../values/text";
import { cardIn } from "./effects";
import type { HistoryEntry, Step } from "./entry";
import { cardUsedBy, type History } from "./history";
import type { Impossible } from "./replay";

/** The later steps that rest on a change to the history, and so must be undone with it. */
export class Dependents {
  /** Their ids, as flips that undo them. */
  readonly flips = new Map<string, boolean>();
  /** The entries to name to the user. An Apply or a change to a card is named by the card. */
  readonly entries = new Set<HistoryEntry>();
  /** The steps that the user is making, bringing back or changing. */
  private readonly asked = new Set<string>();

  /** The last entry of both histories is the one that is being made. */
  constructor(
    before: History,
    private readonly changed: History,
  ) {
    for (const { entry, step } of changed.steps) {
      if (step === before.place(step.id)?.step && entry !== changed.entries.at(-1)) continue;
      this.asked.add(step.id);
      if (step.type === "revise") this.asked.add(step.card);
    }
    this.addStrandedRevisions();
  }

  /**
   * Adds what must go because a step of this entry is impossible, and returns it. Throws the reason if the step is what
   * the user asked for, since that is no later entry's doing.
   */
  add(entry: HistoryEntry, { step, why }: Impossible): Step[] {
    const card = cardUsedBy(step) ?? step.id;
    const postedHere = this.changed.command(card) && this.changed.place(card)?.entry.id === entry.id;
    if (this.asked.has(step.id) || (postedHere && this.asked.has(card))) throw why;

    // A roll may still be possible without its last change, as when the Luck for a nudge is gone.
    const revision = postedHere ? this.changed.revisionsOf(card).findLast((one) => this.counts(one)) : undefined;
    const revising = revision && this.changed.place(revision.id)?.entry;
    if (revising) return this.take(revising, revising.steps);
    if (!entry.partOf) return this.take(entry, this.changed.stepsOf(entry.id));
    return this.take(entry, step.type === "apply" && !postedHere ? [step] : entry.steps);
  }

  /** Whether undoing this step changes a card that stays, as a counterspell's undoing frees the spell. */
  changesEarlierCard(step: Step): boolean {
    const roll = step.type === "revise" ? this.changed.command(step.card) : step;
    if (roll?.type !== "command") return false;
    const versions = step.type === "revise" ? [step.from, step.to] : [roll.roll];
    const answered = roll.answers.flatMap((key) => this.changed.command(cardIn(key)) ?? []);
    return versions.some(({ effects }) => effects.cancels) && answered.some((card) => this.counts(card));
  }

  private counts({ id, undone }: Step): boolean {
    return !undone && !this.flips.has(id);
  }

  private take(entry: HistoryEntry, steps: Step[]): Step[] {
    const taken = steps.filter((step) => this.counts(step) && step.type !== "undo");
    for (const { id } of taken) this.flips.set(id, true);
    this.entries.add(this.changed.entry(entry.partOf ?? entry.id) ?? entry);
    return taken;
  }

  /** Each version of a roll includes the one before it, so it counts only on top of that one. */
  private addStrandedRevisions(): void {
    const latest = new Map<string, string>();
    for (const { entry, step } of this.changed.steps) {
      if (step.type !== "revise" || !this.counts(step)) continue;
      const card = this.changed.command(step.card);
      if (!card) continue;
      if (!card.undone && step.from.revision === latest.get(card.id)) latest.set(card.id, step.id);
      else if (this.asked.has(step.id))
        throw new Refusal(text(card.undone ? "refusal.undone" : "history.changedSince"));
      else this.take(entry, entry.steps);
    }
  }
}
