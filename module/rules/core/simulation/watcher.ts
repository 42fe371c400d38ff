import type { Die } from "../rolls/dice";
import { chances, rollPlan, type JudgedDie, type Plan } from "../rolls/plan";
import { DiceTray } from "../rolls/tray";
import type { Variables } from "../values/formula/evaluate";
import type { CreatureSource } from "../world/creature-source";
import type { PreparedCreature } from "../world/prepared-creature";
import { World, type RulesConfig } from "../world/world";
import { answerTo, keyOfResult, type Answered, type Question, type Snapshot } from "./memo";

/** Notes what the rules read of the creatures and the clock, and what they roll, as questions for a memo. */
export class Watcher {
  readonly answers: Answered[] = [];
  private stopped = false;

  constructor(
    private readonly snapshot: Snapshot,
    private readonly named: number[],
  ) {
    this.note("links");
  }

  /** A World of these creatures, by their indexes, in which every read is noted. */
  worldOf(config: RulesConfig, indexes: number[]): World {
    const watched = new Map(indexes.map((index) => [this.watch(index), index]));
    const creatures = new Map([...watched.keys()].map((source) => [source.id, source]));
    return new WatchedWorld(config, creatures, this, watched);
  }

  /** What is left of the run, such as a plan kept in a memo, notes nothing more. */
  stop(): void {
    this.stopped = true;
  }

  note(about: Question["about"], creature: number = 0, key: string = ""): void {
    if (this.stopped || this.hasAsked(about, creature, key)) return;
    // Once a creature's whole state is known, only its shape can tell more, and only if that depends on the clock.
    const isKnown = about !== "now" && about !== "links" && this.hasAsked("state", creature);
    if (isKnown && !(about === "shape" && this.snapshot.states[creature]?.changesWithTime(this.snapshot.now))) return;
    const question = { about, creature, key, roll: undefined };
    this.answers.push({ question, answer: answerTo(question, this.snapshot, this.named) });
  }

  noteRoll(roll: Question["roll"], result: unknown): void {
    this.answers.push({ question: { about: "roll", creature: 0, key: "", roll }, answer: keyOfResult(result) });
  }

  get now(): number {
    this.note("now");
    return this.snapshot.now;
  }

  /** Preparing a creature reads nearly all of it. For one that is unchanged, only what that comes to is noted. */
  prepared(source: CreatureSource, index?: number): PreparedCreature | undefined {
    if (this.stopped) return undefined;
    const state = index === undefined ? this.snapshot.stateOf(source) : this.snapshot.states[index]!;
    const { prepared } = state.viewAt(this.snapshot.now);
    // Which of its conditions have run out is told by the shape that it had before it changed.
    this.note("shape", index ?? this.snapshot.states.findIndex((one) => one.source.id === source.id));
    if (index === undefined && state.readsClock(this.snapshot.now)) this.note("now");
    return prepared;
  }

  private hasAsked(about: Question["about"], creature: number, key: string = ""): boolean {
    return this.answers.some(
      ({ question }) => question.about === about && question.creature === creature && question.key === key,
    );
  }

  private watch(index: number): CreatureSource {
    const { source } = this.snapshot.states[index]!;
    // A creature whose whole state is known needs no watching.
    if (this.hasAsked("state", index)) return source;
    const note = this.note.bind(this);
    return {
      ...source,
      pools: this.watchRecord(source.pools, "pool", index),
      counters: this.watchRecord(source.counters, "counter", index),
      get conditions() {
        note("conditions", index);
        return source.conditions;
      },
      get marks() {
        note("marks", index);
        return source.marks;
      },
    };
  }

  private watchRecord<T extends object>(record: T, about: "pool" | "counter", index: number): T {
    return new Proxy(record, {
      get: (target, key) => {
        this.note(about, index, String(key));
        return Reflect.get(target, key);
      },
      ownKeys: (target) => {
        this.note("state", index);
        return Reflect.ownKeys(target);
      },
    });
  }
}

class WatchedWorld extends World {
  constructor(
    config: RulesConfig,
    creatures: ReadonlyMap<string, CreatureSource>,
    private readonly watcher: Watcher,
    /** The indexes of the creatures that are still as the snapshot has them. */
    private readonly watched: Map<CreatureSource, number>,
  ) {
    super(config, creatures, 0);
  }

  override get now(): number {
    return this.watcher.now;
  }

  override with(changed: CreatureSource[], now?: number): World {
    if (now !== undefined) return super.with(changed, now);
    const creatures = new Map(this.creatures);
    for (const source of changed) creatures.set(source.id, source);
    return new WatchedWorld(this.config, creatures, this.watcher, this.watched);
  }

  protected override preparedLike(source: CreatureSource): PreparedCreature | undefined {
    return this.watcher.prepared(source, this.watched.get(source));
  }
}

/** A tray whose rolls are noted. What a roll changes must follow from its result alone, and not from its faces. */
export class WatchedTray extends DiceTray {
  watcher?: Watcher;

  override rollPlan<R>(plan: Plan<R>): { result: R; dice: JudgedDie[] } {
    const rolled = super.rollPlan(plan);
    if (!this.watcher) return rolled;
    // Follows every branch of the plan now, so that all that it could read is noted.
    chances(plan);
    this.watcher.noteRoll((tray) => rollPlan(plan, tray), rolled.result);
    return rolled;
  }

  override rollFormula(
    formula: string,
    variables: Variables,
    role: string,
    owner: string,
  ): { total: number; dice: Die[] } {
    const rolled = super.rollFormula(formula, variables, role, owner);
    if (rolled.dice.length)
      this.watcher?.noteRoll((tray) => tray.rollFormula(formula, variables, role, owner).total, rolled.total);
    return rolled;
  }
}
