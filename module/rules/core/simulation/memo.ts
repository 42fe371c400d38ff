import type { DiceTray } from "../rolls/tray";
import type { KnownState } from "./known-state";

// A memo remembers the answers of one pure piece of the rules, such as one attack. It is a tree of questions: what the
// rules read, and how their dice fell, in the order that they asked. Where every answer is as it was before, so is the
// result, and the rules need not run. So an attack that never reads its target's health is not worked out again for each
// point of it.

/** The creatures and the clock that questions are asked about. */
export interface Snapshot {
  readonly states: KnownState[];
  readonly now: number;
}

/** Its answer is compared by identity, so it must be a primitive or an object that is kept. */
export type Question = (snapshot: Snapshot, tray: () => DiceTray) => unknown;

export interface Answered {
  question: Question;
  answer: unknown;
}

interface Branch<T> {
  question?: Question;
  next?: Map<unknown, Branch<T>>;
  result?: { value: T };
}

export class Memo<T> {
  private readonly root: Branch<T> = {};

  /** Undefined if these answers have not come up before. */
  recall(snapshot: Snapshot, tray: () => DiceTray): { value: T } | undefined {
    let branch: Branch<T> | undefined = this.root;
    while (branch?.question) branch = branch.next?.get(branch.question(snapshot, tray));
    return branch?.result;
  }

  remember(answers: Answered[], value: T): void {
    let branch = this.root;
    for (const { question, answer } of answers) {
      branch.question ??= question;
      const next = (branch.next ??= new Map<unknown, Branch<T>>());
      branch = next.get(answer) ?? {};
      next.set(answer, branch);
    }
    branch.result = { value };
  }
}
