import type { DiceTray } from "../rolls/tray";
import type { CreatureSource } from "../world/creature-source";
import type { KnownState } from "./known-state";

// A memo remembers the answers of one pure piece of the rules, such as one attack. It is a tree of questions: what the
// rules read, and how their dice fell, in the order that they asked. Where every answer is as it was before, so is the
// result, and the rules need not run. So an attack that never reads its target's health is not worked out again for each
// point of it.

/** The creatures and the clock that questions are asked about. */
export interface Snapshot {
  readonly states: KnownState[];
  readonly now: number;
  /** Names the creatures that are linked to these by a ward, a spell or a condition. */
  linksOf(named: number[]): string;
  stateOf(source: CreatureSource): KnownState;
  /** The dice of the command that is being run. */
  dice(): DiceTray;
}

/** One thing that the rules read or rolled. `creature` is an index, and `key` names a pool or a counter. */
export interface Question {
  about: "links" | "now" | "state" | "shape" | "pool" | "counter" | "conditions" | "marks" | "roll";
  creature: number;
  key: string;
  roll?: (tray: DiceTray) => unknown;
}

/** A result that is an object is compared by its contents. */
export const keyOfResult = (result: unknown): unknown => (typeof result === "object" ? JSON.stringify(result) : result);

/** An answer is compared by identity, so it is a primitive or a state. */
export function answerTo({ about, creature, key, roll }: Question, snapshot: Snapshot, named: number[]): unknown {
  const state = snapshot.states[creature]!;
  switch (about) {
    case "links":
      return snapshot.linksOf(named);
    case "shape":
      return state.viewAt(snapshot.now).shape;
    case "state":
      return state;
    case "conditions":
      return state.conditions;
    case "marks":
      return state.marks;
    case "roll":
      return keyOfResult(roll?.(snapshot.dice()));
    case "pool":
      return state.source.pools[key]?.value;
    case "counter":
      return state.source.counters[key];
    case "now":
      return snapshot.now;
  }
}

export interface Answered {
  question: Question;
  answer: unknown;
}

class Branch<T> {
  question: Question | undefined;
  /** Most questions only ever have one answer, so the first is kept apart from any others. */
  answer: unknown;
  next: Branch<T> | undefined;
  others: Map<unknown, Branch<T>> | undefined;
  result: { value: T } | undefined;

  after(answer: unknown): Branch<T> | undefined {
    return answer === this.answer ? this.next : this.others?.get(answer);
  }

  add(answer: unknown): Branch<T> {
    const branch = new Branch<T>();
    if (this.next) (this.others ??= new Map()).set(answer, branch);
    else [this.answer, this.next] = [answer, branch];
    return branch;
  }
}

export class Memo<T> {
  private readonly root = new Branch<T>();

  /** `named` holds the indexes of the creatures that it is about. */
  constructor(readonly named: number[]) {}

  /** Undefined if these answers have not come up before. */
  recall(snapshot: Snapshot): { value: T } | undefined {
    let branch: Branch<T> | undefined = this.root;
    while (branch?.question) {
      branch = branch.after(answerTo(branch.question, snapshot, this.named));
    }
    return branch?.result;
  }

  remember(answers: Answered[], value: T): void {
    let branch = this.root;
    for (const { question, answer } of answers) {
      branch.question ??= question;
      branch = branch.after(answer) ?? branch.add(answer);
    }
    branch.result = { value };
  }
}
