import type { Die } from "../rolls/dice";
import { chances, type JudgedDie, type Plan } from "../rolls/plan";
import { DiceTray } from "../rolls/tray";
import type { Variables } from "../values/formula/evaluate";
import type { CreatureSource } from "../world/creature-source";
import type { PreparedCreature } from "../world/prepared-creature";
import { World, type RulesConfig } from "../world/world";
import type { KnownState } from "./known-state";
import type { Answered, Snapshot } from "./memo";

const resultKey = (result: unknown): unknown => (typeof result === "object" ? JSON.stringify(result) : result);

/** Notes what the rules read of the creatures and the clock, and what they roll, as questions for a memo. */
export class Watcher {
  readonly answers: Answered[] = [];
  private readonly asked = new Set<string>();
  private paused = false;

  constructor(private readonly snapshot: Snapshot) {}

  /** A World of these creatures, by their indexes, in which every read is noted. */
  worldOf(config: RulesConfig, indexes: number[]): World {
    const watched = new Map(indexes.map((index) => [this.watch(index), index]));
    const creatures = new Map([...watched.keys()].map((source) => [source.id, source]));
    return new WatchedWorld(config, creatures, this, watched);
  }

  /** What is left of the run, such as a plan kept in a memo, notes nothing more. */
  stop(): void {
    this.paused = true;
  }

  note(name: string, question: (snapshot: Snapshot) => unknown): void {
    if (this.paused || this.asked.has(name)) return;
    this.asked.add(name);
    this.answers.push({ question, answer: question(this.snapshot) });
  }

  noteRoll(roll: (tray: DiceTray) => unknown, result: unknown): void {
    this.answers.push({ question: (_snapshot, tray) => resultKey(roll(tray())), answer: resultKey(result) });
  }

  get now(): number {
    this.note("now", ({ now }) => now);
    return this.snapshot.now;
  }

  /** Preparing a creature reads nearly all of it. Only what that comes to is noted, and so are any later reads. */
  prepare(index: number, preparing: () => PreparedCreature): PreparedCreature {
    this.noteOf(index, "shape", (state, now) => state.viewAt(now).shape);
    const { paused } = this;
    this.paused = true;
    const creature = preparing();
    creature.forgetFigures();
    this.paused = paused;
    return creature;
  }

  private noteOf(index: number, name: string, read: (state: KnownState, now: number) => unknown): void {
    // Once a creature's whole state is known, nothing more can be learnt of it.
    if (name !== "shape" && this.asked.has(`${index}/state`)) return;
    this.note(`${index}/${name}`, ({ states, now }) => read(states[index]!, now));
  }

  private watch(index: number): CreatureSource {
    const { source } = this.snapshot.states[index]!;
    const noteOf = this.noteOf.bind(this, index);
    const record = <T extends object>(values: T, name: string, read: (state: KnownState, key: string) => unknown): T =>
      new Proxy(values, {
        get(target, key) {
          if (typeof key === "string") noteOf(`${name}.${key}`, (state) => read(state, key));
          return Reflect.get(target, key);
        },
        ownKeys(target) {
          noteOf("state", (state) => state);
          return Reflect.ownKeys(target);
        },
      });
    return {
      ...source,
      pools: record(source.pools, "pools", (state, id) => state.source.pools[id]?.value),
      counters: record(source.counters, "counters", (state, id) => state.source.counters[id]),
      get conditions() {
        noteOf("conditions", (state) => state.conditions);
        return source.conditions;
      },
      get marks() {
        noteOf("marks", (state) => state.marks);
        return source.marks;
      },
    };
  }
}

class WatchedWorld extends World {
  private readonly ready = new Map<string, PreparedCreature>();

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

  override creature(id: string, path?: string): PreparedCreature {
    const source = this.creatures.get(id);
    const index = source && this.watched.get(source);
    if (index === undefined) return super.creature(id, path);
    const creature = this.ready.get(id) ?? this.watcher.prepare(index, () => super.creature(id));
    this.ready.set(id, creature);
    return creature;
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
    this.watcher.noteRoll((tray) => tray.rollPlan(plan).result, rolled.result);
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
