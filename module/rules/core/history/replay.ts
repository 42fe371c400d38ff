import type { Outcome } from "../rolls/outcome";
import { attempt, Refusal, UserError } from "../values/errors";
import { named, text } from "../values/text";
import type { World } from "../world/world";
import { carryOver } from "./carry-over";
import type { Documents } from "./documents";
import { cardIn, changedBy, effectsOf, isCost, namedIn, type ChangeSet, type Effects } from "./effects";
import type { ApplyStep, CommandStep, HistoryEntry, Step } from "./entry";
import { keysTakenBy, type History } from "./history";
import { hasParent, same, type Patch } from "./patches";
import { editedChanges, performApply, performEdit, type BeforeApply } from "./perform";
import { rewind } from "./rewind";
import { followingOffer, reproduces, rollAgain } from "./roll-again";

export interface ReplayOptions {
  /** A step that could not have happened keeps the result that it had. */
  anyway?: boolean;
  beforeApply?: BeforeApply;
}

const NO_EFFECTS: Effects = { changeSets: [], offers: [], verdicts: [] };

/**
 * Plays a changed history forward from its first change, beside the history as it was recorded. A step whose creatures
 * are the same in both just repeats its patches. Any other is worked out again by the rules.
 */
export class Replay {
  /** The documents of the changed history. */
  readonly documents: Documents;
  /** By how many seconds its clock is ahead of the recorded one. */
  shift = 0;
  /** By card, the outcomes that no longer match what the card shows. */
  readonly outcomes = new Map<string, Outcome>();
  /** The steps that applied changes which they had not applied before. */
  readonly applied: ApplyStep[] = [];
  /** Whether a later roll or Apply came to something else than before. */
  changedResults = false;

  private readonly recorded: Documents;
  private readonly outside: Map<Step, Patch[]>;
  private readonly differing = new Set<string>();
  private readonly commands = new Map<string, CommandStep>();

  constructor(
    current: Documents,
    private readonly before: History,
    private readonly wanted: History,
    replayed: HistoryEntry[],
    private readonly options: ReplayOptions,
  ) {
    this.recorded = current.fork();
    this.outside = rewind(
      this.recorded,
      replayed.flatMap(({ steps }) => steps),
    );
    this.documents = this.recorded.fork();
  }

  /** Returns the step as it now comes out, or the reason why it could not have happened. Then nothing has changed. */
  play(step: Step): Step | UserError {
    const old = this.before.place(step.id)?.step;
    const was = old?.undone ? undefined : old;
    const shifted = this.shift ? { ...step, now: step.now + this.shift } : step;
    const played = step.undone ? shifted : attempt(() => this.perform(shifted, step === was, was));
    if (played instanceof UserError) return played;

    if (played.type === "command") this.commands.set(played.id, played);
    this.shift += (played.undone ? 0 : played.elapsed) - (was?.elapsed ?? 0);
    const outside = (was && this.outside.get(was)) ?? [];
    this.recorded.patch(was?.patches ?? []);
    this.keep(outside, played.now);
    for (const { doc } of [...played.patches, ...(was?.patches ?? [])]) {
      if (same(this.documents.get(doc), this.recorded.get(doc))) this.differing.delete(doc);
      else this.differing.add(doc);
    }
    return same(played, old) && old ? old : played;
  }

  /** The costs that a roll has newly come to have, and its new rows if it was applied at once. */
  unapplied(step: CommandStep): ApplyStep[] {
    const known = this.wanted.followersOf(step.id).flatMap(keysTakenBy);
    const { now, nearby } = step;
    return step.roll.effects.changeSets
      .filter(({ key }) => (step.appliedAtOnce || isCost(key)) && !known.includes(key) && !this.before.changeSet(key))
      .map(({ key }) => ({ type: "apply", id: key, key, now: now - this.shift, nearby, elapsed: 0, patches: [] }));
  }

  private keep(outside: Patch[], now: number): void {
    const lost = outside.find(
      ({ doc, path }) => hasParent(this.recorded.get(doc), path) && !hasParent(this.documents.get(doc), path),
    );
    if (lost && !this.options.anyway) throw new Refusal(text("history.outside", { who: named(lost.doc) }), true);
    carryOver(this.documents, outside, now);
    this.recorded.patch(outside);
  }

  private command(card: string): CommandStep | undefined {
    return this.commands.get(card) ?? this.wanted.command(card);
  }

  /** Whether anything differs, between the two histories, that a step about these creatures could depend on. */
  private affects(ids: string[], { nearby }: CommandStep | ApplyStep): boolean {
    if (this.shift || !this.differing.size) return this.shift !== 0;
    const linked = [this.documents, this.recorded].flatMap((documents) => documents.withLinked(ids));
    return [...linked, ...nearby.map(({ from }) => from)].some((id) => this.differing.has(id));
  }

  private perform(step: Step, unchanged: boolean, was?: Step): Step {
    const taken = keysTakenBy(step).some((key) => (this.wanted.takerOf(key) ?? step).id !== step.id);
    if (taken) throw new Refusal(text("refusal.offerTaken"));
    if (step.type === "command") return this.resolve(step, unchanged, was?.type === "command" ? was : undefined);
    if (step.type === "apply") return this.apply(step, was?.type === "apply" ? was : undefined);
    if (step.type !== "edit") return step;
    const edited = attempt(() => performEdit(this.documents, step));
    if (!(edited instanceof UserError)) return edited;
    if (!this.options.anyway || step.strict) throw edited;
    return { ...step, patches: carryOver(this.documents, step.patches, step.now) };
  }

  private withOffers(step: CommandStep): CommandStep {
    const command = step.answers.reduce((soFar, key, member) => {
      const [old, offering] = [this.before.offer(key), this.command(cardIn(key))];
      const fresh = offering?.undone ? undefined : offering?.roll.effects.offers.find((one) => one.key === key);
      return old ? followingOffer(soFar, member, old, fresh) : soFar;
    }, step.roll.command);
    return command === step.roll.command ? step : { ...step, roll: { ...step.roll, command } };
  }

  private resolve(given: CommandStep, unchanged: boolean, was?: CommandStep): CommandStep {
    const followed = attempt(() => this.withOffers(given));
    if (followed instanceof UserError && !this.options.anyway) throw followed;
    const step = followed instanceof UserError ? given : followed;
    const { roll } = step;
    if (unchanged && step === given && !this.affects(roll.creatures, step)) return step;

    const worldIn = (documents: Documents, { roll: { creatures }, rules, now, nearby }: CommandStep): World =>
      documents.world(creatures, documents.store.configOf(rules), now, nearby);
    const outcome = attempt(() => rollAgain(worldIn(this.documents, step), step));
    const effects = outcome instanceof UserError ? undefined : effectsOf(step.id, outcome);
    const differs = !same(effects, roll.effects);
    // A roll that the rules no longer reproduce keeps the result that it had.
    if (differs && was && !reproduces(worldIn(this.recorded, was), was)) return step;
    // Whether a counterspell worked has decided the steps before it, which are played already.
    if (outcome instanceof UserError || !effects || effects.cancels !== roll.effects.cancels) {
      if (this.options.anyway) return step;
      if (step.automatic && !roll.dice.length) return { ...step, roll: { ...roll, effects: NO_EFFECTS } };
      throw outcome instanceof UserError ? outcome : new Refusal(text("history.changedSince"));
    }
    if (differs || roll !== was?.roll) this.outcomes.set(step.id, outcome);
    this.changedResults ||= differs;
    return { ...step, roll: { ...roll, dice: outcome.dice, effects } };
  }

  private apply(step: ApplyStep, was?: ApplyStep): ApplyStep {
    const { key, now } = step;
    const command = this.command(cardIn(key));
    // Its card has dropped out of the history.
    if (!command) return { ...step, patches: carryOver(this.documents, step.patches, now) };
    if (command.undone) throw new Refusal(text("refusal.undone"));

    const unlessCancelled = (history: History, changeSet?: ChangeSet): ChangeSet | undefined =>
      !isCost(key) && history.isCancelled(command.id) ? undefined : changeSet;
    const old = unlessCancelled(this.before, this.before.changeSet(key));
    const fresh = unlessCancelled(
      this.wanted,
      command.roll.effects.changeSets.find((one) => one.key === key),
    );
    const renewed = !same(old, fresh);
    if (was && !renewed && !(fresh && this.affects(namedIn(fresh), step))) {
      this.documents.patch(step.patches);
      return step;
    }
    if (!fresh || changedBy(fresh).some((id) => !this.documents.get(id))) {
      this.changedResults ||= renewed;
      return { ...step, changes: undefined, report: undefined, elapsed: 0, patches: [] };
    }
    if (was && old && !renewed && !this.reproducesApply(was, old, command))
      return { ...step, patches: carryOver(this.documents, step.patches, now) };

    const changes = renewed ? editedChanges(fresh, this.options.beforeApply) : step.changes;
    const applied = attempt(() => performApply(this.documents, { ...step, changes }, fresh, command.rules));
    if (applied instanceof UserError) {
      if (!this.options.anyway) throw applied;
      return { ...step, patches: carryOver(this.documents, step.patches, now) };
    }
    if (renewed) this.applied.push(applied);
    if (was) this.changedResults ||= !same(applied.report, was.report);
    return applied;
  }

  private reproducesApply(was: ApplyStep, changeSet: ChangeSet, { rules }: CommandStep): boolean {
    const [again, recorded] = [this.recorded.fork(), this.recorded.fork()];
    const applied = attempt(() => performApply(again, was, changeSet, rules));
    recorded.patch(was.patches);
    return (
      !(applied instanceof UserError) &&
      [...applied.patches, ...was.patches].every(({ doc }) => same(again.get(doc), recorded.get(doc)))
    );
  }
}
