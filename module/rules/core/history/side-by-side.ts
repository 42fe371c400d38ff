import { attempt, Refusal, UserError } from "../values/errors";
import { named, text } from "../values/text";
import { carryOver } from "./carry-over";
import type { Documents } from "./documents";
import type { ChangeSet } from "./effects";
import type { ApplyStep, CommandStep, Nearby, RulesInUse, Step } from "./entry";
import { hasParent, same, type Patch } from "./patches";
import { performApply } from "./perform";
import { rewind } from "./rewind";
import { reproduces, worldOfStep } from "./roll-again";

/** Two copies of the documents that move forward together: one as it was recorded, and one as it now comes out. */
export class SideBySide {
  /** By how many seconds the changed clock is ahead of the recorded one. */
  shift = 0;
  /** The changed clock, after the last step. */
  now = 0;
  readonly recorded: Documents;
  readonly changed: Documents;
  /** The changes made from outside the history, by the recorded step that they came after. */
  private readonly outside: Map<Step, Patch[]>;
  private readonly differing = new Set<string>();

  /** Both begin as they were before these steps, the last of the history. */
  constructor(current: Documents, steps: Step[]) {
    this.recorded = current.fork();
    this.outside = rewind(this.recorded, steps);
    this.changed = this.recorded.fork();
  }

  /** Returns a function that takes both sides back to this moment. */
  checkpoint(): () => void {
    const { shift, now } = this;
    const sides = [this.recorded.checkpoint(), this.changed.checkpoint()];
    return () => {
      [this.shift, this.now] = [shift, now];
      this.compareAgain(sides.flatMap((takeBack) => takeBack()));
    };
  }

  /** The documents that are not the same on both sides. */
  get different(): string[] {
    return [...this.differing];
  }

  /** Whether anything differs that a step about these creatures could depend on. */
  differFor(ids: string[], nearby: Nearby[] = []): boolean {
    if (this.shift) return true;
    if (!this.differing.size) return false;
    const linked = [...this.changed.withLinked(ids), ...this.recorded.withLinked(ids)];
    return [...linked, ...nearby.map(({ from }) => from)].some((id) => this.differing.has(id));
  }

  /** Catches up with a step that was just `played` on the changed side. `was` is the step as recorded, if it counted. */
  advance(played: Step, was: Step | undefined, anyway: boolean = false): void {
    const elapsed = played.undone ? 0 : played.elapsed;
    this.shift += elapsed - (was?.elapsed ?? 0);
    this.now = played.now + elapsed;
    this.recorded.patch(was?.patches ?? []);
    this.keep((was && this.outside.get(was)) ?? [], anyway);
    this.compareAgain([...played.patches, ...(was?.patches ?? [])].map(({ doc }) => doc));
  }

  /** Whether the rules still give what was recorded for this roll. */
  reproduces(was: CommandStep): boolean {
    return reproduces(worldOfStep(this.recorded, was), was);
  }

  /** Whether the rules still give what was recorded for this Apply. */
  reproducesApply(was: ApplyStep, changeSet: ChangeSet, rules: RulesInUse): boolean {
    const { recorded } = this;
    const takeBack = recorded.checkpoint();
    const applied = attempt(() => performApply(recorded, was, changeSet, rules));
    takeBack();
    if (applied instanceof UserError) return false;
    const ids = [...applied.patches, ...was.patches].map(({ doc }) => doc);
    const after = (patches: Patch[]): unknown[] => {
      recorded.patch(patches);
      const docs = ids.map((id) => recorded.get(id));
      takeBack();
      return docs;
    };
    return same(after(applied.patches), after(was.patches));
  }

  private compareAgain(ids: string[]): void {
    for (const id of new Set(ids)) {
      if (same(this.changed.get(id), this.recorded.get(id))) this.differing.delete(id);
      else this.differing.add(id);
    }
  }

  private keep(outside: Patch[], anyway: boolean): void {
    const lost = outside.find(
      ({ doc, path }) => hasParent(this.recorded.get(doc), path) && !hasParent(this.changed.get(doc), path),
    );
    if (lost && !anyway) throw new Refusal(text("history.outside", { who: named(lost.doc) }), true);
    carryOver(this.changed, outside, this.now);
    this.recorded.patch(outside);
  }
}
