import { attempt, RestedOn, same, UserError, type EntryDraft, type RewriteOptions, type World } from "@fourfold/rules";
import { expect } from "vitest";
import { GameTable } from "../../../game-table";
import type { RandomChoices } from "../../../random-choices";
import type { Action, Card, Part } from "./actions";
import { byTheLaw } from "./oracle";
import { RandomActions } from "./random-actions";

const stateOf = ({ creatures, now }: World) => ({ now, creatures: Object.fromEntries(creatures) });

function expectSame(found: World, wanted: World, what: string) {
  if (!same(stateOf(found), stateOf(wanted))) expect(stateOf(found), what).toEqual(stateOf(wanted));
}

const except = (ids: Iterable<string>, others: Set<string>) => [...ids].filter((id) => !others.has(id));

const cardsIn = ({ parts }: Action): Card[] => parts.flatMap((part) => ("card" in part ? part.card : []));

/** Random play at one table. Each time that the past is changed, the end is compared with the oracle's. */
export class Trial {
  readonly actions: Action[] = [];
  private readonly table: GameTable;
  private readonly make: RandomActions;
  private undone = new Set<string>();
  /** By action, how things stood after it. */
  private readonly moments = new Map<string, { world: World; undone: Set<string> }>();

  constructor(
    private readonly start: World,
    private readonly random: RandomChoices,
    /** The names of commands to press more often than others. */
    private readonly favored: string[],
    /** Is told what happened, so that the test can check that everything did. */
    private readonly note: (what: string) => void,
  ) {
    this.table = new GameTable(start);
    this.make = new RandomActions(this.table, random);
  }

  /** Does something new. */
  act(): void {
    const { make, random } = this;
    const { history } = this.table;
    const card = make.recentCard(({ roll }) => roll.dice.length + roll.effects.changeSets.length);
    const waiting = make.recentCard(({ id }) => this.table.rowsOf(id).some((key) => !history.applied(key)));
    const moves = [
      ...Array(2).fill(() => this.add((draft) => make.press(draft))),
      ...Array(4).fill(() => this.add((draft) => make.press(draft, random.pick(this.favored)))),
      ...Array(3).fill(() => this.add((draft) => make.answer(draft))),
      ...Array(2).fill(() => this.add((draft) => make.edit(draft))),
      () => this.add((draft) => (random.roll(4) > 1 ? make.turn(draft) : make.time(draft))),
      ...Array(2).fill(() => waiting && this.add((draft) => make.applyLate(draft, waiting), this.actionOf(waiting).id)),
      ...Array(2).fill(() => card && this.revise(card)),
    ];
    random.pick(moves)();
  }

  /** Undoes an action, a row or an undo, or rewinds. */
  takeBack(): void {
    const { random } = this;
    const standing = this.actions.filter(({ id }) => !this.undone.has(id));
    if (!standing.length) return;
    const undos = standing.filter(({ parts }) => !parts.length);
    const kind = random.roll(8);
    if (kind === 1) this.rewind(random.pick(this.actions));
    else if (kind === 2) this.undoRow();
    else this.undo(random.pick(kind < 5 && undos.length ? undos : standing));
  }

  private actionOf(card: string): Action {
    return this.actions.find((action) => cardsIn(action).some(({ id }) => id === card))!;
  }

  private remember(action: Action): void {
    this.actions.push(action);
    this.moments.set(action.id, { world: this.table.world, undone: new Set(this.undone) });
  }

  private add(work: (draft: EntryDraft) => Part[], partOf?: string): void {
    const draft = this.table.draft();
    const parts = attempt(() => work(draft));
    if (parts instanceof UserError || !parts.length) return;
    const action = { id: this.table.commit(draft, { partOf }), partOf, parts, undid: [], redid: [] };
    this.remember(action);
    for (const { id, answers, cancels } of cardsIn(action)) {
      const name = this.table.history.command(id)!.roll.command.do;
      this.note(answers ? `offered ${name}` : name);
      if (!cancels || !answers) continue;
      this.note("cancelled");
      const verdict = byTheLaw(this.start, this.actions, this.undone, new Set());
      expect(verdict).toMatchObject({ fallen: [] });
      expectSame(this.table.world, verdict.world, "after a counterspell");
    }
    if (partOf) this.note("applied late");
    if ("edits" in parts[0]) this.note("edit");
  }

  private revise(card: string): void {
    const posting = this.actionOf(card);
    const posted = cardsIn(posting).find(({ id }) => id === card)!;
    const changes = this.actions.flatMap(({ id, parts: [part] }) =>
      part && "revises" in part && part.revises === card && !this.undone.has(id) ? { id, ...part } : [],
    );
    const change = this.make.change(card, changes.at(-1)?.version ?? posted);
    if (!change) return;
    const { version } = change;
    const parts = [{ revises: card, version, basedOn: changes.at(-1)?.id }];
    if (this.changePast({ partOf: posting.id, parts, undid: [], redid: [] }, change.make, [posting.id]))
      this.note(version.alterations.at(-1)?.command.do ?? "override");
  }

  private undo(action: Action): void {
    const { history } = this.table;
    const parts = this.actions.filter(({ partOf, parts }) => partOf === action.id && parts.length);
    const undid = [action.id, ...parts.map(({ id }) => id), ...this.withParts(action.redid)];
    const steps = action.partOf ? history.entry(action.id)!.steps : history.stepsOf(action.id);
    const flips = {
      undid: except(undid, this.undone),
      redid: action.undid.filter((id) => this.undone.has(id)),
    };
    // Going to another version of a roll asks for the action that posted it.
    const asked = [...flips.undid, ...flips.redid].flatMap((id) => {
      const one = this.actions.find((other) => other.id === id)!;
      return one.parts.some((part) => "revises" in part) ? [id, one.partOf!] : id;
    });
    if (this.changePast({ parts: [], ...flips }, (draft, options) => draft.undo(steps, options), asked))
      this.note(action.parts.length ? "undone" : "undo undone");
  }

  private withParts(ids: string[]): string[] {
    return [
      ...ids,
      ...this.actions.flatMap(({ id, partOf, parts }) => (ids.includes(partOf!) && parts.length ? id : [])),
    ];
  }

  /** Undoes one row of a card that was applied at once. */
  private undoRow(): void {
    const card = this.make.recentCard(({ id }) => this.table.rowsOf(id).length);
    const step = card && this.table.history.applied(this.random.pick(this.table.rowsOf(card)));
    if (!step || this.table.history.place(step.id)!.entry.partOf) return;
    const action = { partOf: this.actionOf(card).id, parts: [], withoutRow: step.key, undid: [], redid: [] };
    if (this.changePast(action, (draft, options) => draft.undo([step], options), [])) this.note("row undone");
  }

  private rewind({ id }: Action): void {
    const [before, then] = [this.table.world, this.moments.get(id)!];
    const later = this.actions.slice(this.actions.findIndex((one) => one.id === id) + 1).map((one) => one.id);
    if (!later.length) return;
    const undone = new Set([...then.undone, ...later]);
    const flips = { undid: except(undone, this.undone), redid: except(this.undone, undone) };
    const rewind = { id: this.table.rewindTo(id), parts: [], ...flips };
    this.undone = undone;
    this.remember(rewind);
    expectSame(this.table.world, then.world, `rewound to ${id}`);
    this.note("rewound");
    if (this.random.roll(2) === 1) return;
    this.undo(rewind);
    expectSame(this.table.world, before, "the rewind undone");
  }

  /** Tries a change to the past, alone and then with what rests on it. Returns whether it was made. */
  private changePast(
    wanted: Omit<Action, "id">,
    work: (draft: EntryDraft, options: RewriteOptions) => void,
    asked: string[],
  ): boolean {
    const action = { ...wanted, id: this.table.draft().id };
    const undone = new Set(except([...this.undone, ...action.undid], new Set(action.redid)));
    const verdict = byTheLaw(this.start, [...this.actions, action], undone, new Set(asked));
    const what = JSON.stringify({
      ...action,
      verdict: "refused" in verdict ? verdict : verdict.fallen.map(({ id }) => id),
    });
    const write = (options: RewriteOptions) =>
      attempt(() => this.table.write((draft) => (work(draft, options), { partOf: action.partOf })));

    if ("refused" in verdict) {
      expect(write({ withLater: true }), what).toBeInstanceOf(UserError);
      this.note("refused");
      return false;
    }
    const { world, fallen } = verdict;
    if (fallen.length) {
      const refusal = write({});
      expect(refusal, what).toBeInstanceOf(RestedOn);
      const named = (refusal as RestedOn).later.map(({ id }) => id);
      expect(new Set(named), what).toEqual(new Set(fallen.map(({ id, partOf }) => partOf ?? id)));
      this.note("rested on");
    }
    expect(write({ withLater: fallen.length > 0 }), what).toBe(action.id);
    expectSame(this.table.world, world, what);
    this.undone = new Set([...undone, ...fallen.map(({ id }) => id)]);
    this.remember({ ...action, undid: [...action.undid, ...fallen.map(({ id }) => id)] });
    return true;
  }
}
