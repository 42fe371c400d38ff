import {
  configureRules,
  EntryDraft,
  History,
  isCost,
  Refusal,
  resolve,
  RollRevision,
  text,
  type Command,
  type CreatureSource,
  type Die,
  type Edit,
  type HistoryEntry,
  type Item,
  type Outcome,
  type Resolution,
  type Revision,
  type RewriteOptions,
  type Rolled,
  type RulesConfig,
  type RulesInUse,
  type World,
} from "@fourfold/rules";
import { seeded } from "../../module/rules/core/rolls/seeded";
import { StepDice } from "../../module/rules/scenario/dice";
import { ScenarioStore } from "../../module/rules/scenario/store";

/** Exactly these faces, or else any from a seed. */
export type Faces = number[] | { seed: number };

interface PostOptions extends Partial<Rolled>, RewriteOptions {}

interface RevisionOrAlteration extends Revision, Partial<Command> {}

type Heading = Partial<Pick<HistoryEntry, "title" | "partOf">>;

const isHomebrew = ({ origin }: Item) => origin === "homebrew";

/** A store whose rules can change, as a world's do. An old card gets the rules that it recorded. */
class StoreWithSettings extends ScenarioStore {
  private readonly configs = new Map<string, RulesConfig>();

  override configOf({ homebrew, ...choices }: RulesInUse): RulesConfig {
    const key = JSON.stringify([choices, homebrew]);
    if (!this.configs.has(key))
      this.configs.set(
        key,
        configureRules(choices, [...this.config.entries.filter((one) => !isHomebrew(one)), ...homebrew]),
      );
    return this.configs.get(key)!;
  }
}

/** Feeds dice to `work` until it is done. */
function rolling(faces: Faces) {
  const dice = Array.isArray(faces) ? new StepDice(faces, seeded(0)) : new StepDice(undefined, seeded(faces.seed));
  return <T>(work: (dice: Die[]) => Resolution<T>, start: Die[] = []): T => {
    const answer = dice.feed(work, start);
    if ("refused" in answer) throw new Refusal(answer.refused);
    return answer.done;
  };
}

/** A world and its history, with a method for each thing that a user can do. Each returns the id of its entry. */
export class GameTable {
  history = new History();
  now: number;
  readonly store: StoreWithSettings;
  /** What each card shows. */
  readonly outcomes = new Map<string, Outcome>();

  constructor(world: World) {
    this.store = new StoreWithSettings(world.config, world.creatures.values());
    this.now = world.now;
  }

  get world(): World {
    return this.store.worldAt(this.now);
  }

  /** Posts a card and applies all of it. The card has its entry's id. */
  post(command: Command, faces: Faces = [], more: PostOptions = {}): string {
    return this.write((draft) => ({ title: this.record(draft, command, faces, more).title }));
  }

  /** Posts a card and pays its costs, and leaves its rows to `apply`. */
  postUnapplied(command: Command, faces: Faces = []): string {
    return this.post(command, faces, { appliedAtOnce: false });
  }

  /** Takes up one of a card's offers. */
  answer(
    card: string,
    name: string,
    faces: Faces = [],
    { who, withLater }: { who?: string; withLater?: boolean } = {},
  ): string {
    const { offers } = this.history.command(card)!.roll.effects;
    const { key, command } = offers.find(
      (one) => one.command.do === name && one.command.who === (who ?? one.command.who),
    )!;
    return this.post(command, faces, { answers: [key], withLater });
  }

  /** Applies one row of a card, or all of them. */
  apply(card: string, row?: string, anyway = false): string {
    return this.write((draft) => {
      for (const key of row === undefined ? this.rowsOf(card) : [`${card}/${row}`]) draft.apply(key, [], anyway);
      return { partOf: this.entryOf(card) };
    });
  }

  undoRow(card: string, row: string, options?: RewriteOptions): string {
    return this.write((draft) => {
      draft.undo([this.history.applied(`${card}/${row}`) ?? []].flat(), options);
      return { partOf: this.entryOf(card) };
    });
  }

  undo(entry: string, options?: RewriteOptions): string {
    const { partOf, steps } = this.history.entry(entry)!;
    return this.write((draft) => draft.undo(partOf ? steps : this.history.stepsOf(entry), options));
  }

  /** Undoes all that came after an entry. */
  rewindTo(entry: string): string {
    const later = this.history.entries.slice(this.history.entry(entry)!.number);
    return this.write((draft) => draft.undo(later.flatMap(({ steps }) => steps)));
  }

  edit(...edits: Edit[]): string {
    return this.write((draft) => draft.edit(edits));
  }

  passTime(seconds: number): string {
    return this.write((draft) => draft.passTime(seconds));
  }

  /** Changes an old card by an override or a choice, or by a command such as a nudge or a reroll. */
  revise(card: string, change: RevisionOrAlteration, faces: Faces = [], options: RewriteOptions = {}): string {
    return this.write((draft) => {
      const feed = rolling(faces);
      const revision =
        "do" in change ? new RollRevision(draft, card, {}, change) : new RollRevision(draft, card, change);
      const dice = feed((fresh) => revision.dice(fresh));
      draft.revise(card, revision.rescaled ?? revision.rollOf(feed((all) => revision.resolve(all), dice)), options);
      return { partOf: this.entryOf(card) };
    });
  }

  /** Changes a creature as a macro would, with no entry. */
  changeOutside(id: string, changed: Partial<CreatureSource>): void {
    this.store.write([{ doc: id, path: [], to: { ...this.store.read(id), ...changed } }]);
  }

  /** The keys of a card's rows that change something. */
  rowsOf(card: string): string[] {
    return this.history.command(card)!.roll.effects.changeSets.flatMap(({ key }) => (isCost(key) ? [] : key));
  }

  /** What each applied row of a card came to. */
  reportsOf(card: string) {
    return this.rowsOf(card).flatMap((key) => {
      const report = this.history.applied(key)?.report;
      return report ? [{ ...report, subject: this.history.changeSet(key)!.subject }] : [];
    });
  }

  /** Resolves a command with the creatures as the draft has them, and records it there. */
  record(draft: EntryDraft, command: Command, faces: Faces = [], more: PostOptions = {}): Outcome {
    const { id = draft.id, withLater, ...rolled } = more;
    const creatures = this.store.creaturesFor(command);
    const world = draft.documents.world(creatures, this.store.config, draft.now);
    const outcome = rolling(faces)((dice) => resolve(world, command, dice));
    draft.record({ id, command, creatures, world, outcome, appliedAtOnce: true, ...rolled }, { withLater });
    this.outcomes.set(id, outcome);
    return outcome;
  }

  /** Makes one entry. If `work` throws, nothing is written. */
  write(work: (draft: EntryDraft) => Heading | void): string {
    const draft = this.draft();
    return this.commit(draft, { ...work(draft) });
  }

  draft(): EntryDraft {
    return new EntryDraft(`entry-${this.history.nextNumber}`, this.history, this.store, this.now);
  }

  /** All that is saved goes through JSON, as it does in a world. */
  commit(draft: EntryDraft, given: Heading = {}): string {
    const heading = { kind: "roll", title: draft.id, user: "", participants: [], ...given } as const;
    const { entry, revised, patches, elapsed } = JSON.parse(JSON.stringify(draft.finish(heading)));
    const saved = new Map<string, HistoryEntry>(revised.map((one) => [one.id, one]));
    if (saved.size) this.history = new History(this.history.entries.map((one) => saved.get(one.id) ?? one));
    this.history.add(entry);
    this.store.write(patches);
    this.now += elapsed;
    for (const [card, outcome] of draft.outcomes) this.outcomes.set(card, outcome);
    return entry.id;
  }

  private entryOf(card: string): string {
    const placed = this.history.place(card);
    if (!placed) throw new Refusal(text("refusal.forgotten"));
    return placed.entry.id;
  }
}
