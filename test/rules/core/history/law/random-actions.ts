import {
  alterationOf,
  attempt,
  RollRevision,
  specOf,
  UserError,
  type Command,
  type CommandStep,
  type Die,
  type Edit,
  type EntryDraft,
  type Outcome,
  type Revision,
  type RewriteOptions,
} from "@fourfold/rules";
import { expect } from "vitest";
import { StepDice } from "../../../../../module/rules/scenario/dice";
import type { GameTable } from "../../../game-table";
import { CAST, type RandomChoices } from "../../../random-choices";
import { dieNamed, isAlike, type Card, type Part, type Version } from "./actions";

/** A change to an old card whose dice have been rolled, so that it can be tried more than once. */
export interface Change {
  card: string;
  version: Version;
  make(draft: EntryDraft, options: RewriteOptions): void;
}

const asFallen = (dice: Die[]): Die[] =>
  dice.map(({ alterations, ...die }) => ({ ...die, face: alterations?.[0]?.from ?? die.face }));

/** Makes up what users might do next at a table. Each method does it to a draft, and returns a note of it. */
export class RandomActions {
  private made = 0;

  constructor(
    private readonly table: GameTable,
    private readonly random: RandomChoices,
  ) {}

  /** One of the last few cards that are not undone and that pass the test. */
  recentCard(test: (card: CommandStep) => unknown): string | undefined {
    const cards = this.table.history.steps.flatMap(({ step }) => (step.type === "command" && !step.undone ? step : []));
    return this.random.pick(cards.filter(test).slice(-3))?.id;
  }

  press(draft: EntryDraft, name?: string): Part[] {
    const { table, random } = this;
    const button = random.button(table.world.creature(random.pick(CAST)), name);
    const command = random.filledIn(table.world, button, random.roll(2) === 1);
    const appliedAtOnce = specOf(table.world, command.do)!.immediate || random.roll(3) > 1;
    return [{ card: this.post(draft, command, { id: draft.id, command, appliedAtOnce }) }];
  }

  /** Takes up a save, a counterspell or any other offer that posts a card. */
  answer(draft: EntryDraft): Part[] {
    const { table, random } = this;
    const open = [...table.outcomes].flatMap(([card, { rows }]) =>
      rows.flatMap(({ key: row, offers }) =>
        offers
          .map((offer, index) => ({ card, row, offer, key: `${card}/${row}/${index}` }))
          .filter(({ key }) => table.history.offer(key) && !table.history.command(card)!.undone)
          .filter(
            ({ key, offer }) => !table.history.takerOf(key) && !offer.amends && specOf(table.world, offer.command.do),
          ),
      ),
    );
    if (!open.length) return [];
    const { card, row, offer, key } = random.pick(open.slice(-4));
    const command = random.filledIn(table.world, offer.command, false);
    const own = Object.fromEntries(Object.entries(command).filter(([field]) => !(field in offer.command)));
    const answers = { card, row, offered: offer.command };
    return [{ card: this.post(draft, command, { id: draft.id, command: own, answers, appliedAtOnce: true }, [key]) }];
  }

  /** One creature's turn ends, the clock may move, and another's starts. */
  turn(draft: EntryDraft): Part[] {
    const moment = (name: string): Part => {
      const command = { do: name, who: this.random.pick(CAST) };
      const card = { id: `${draft.id}-${name}`, command, appliedAtOnce: true, automatic: true };
      return { card: this.post(draft, command, card) };
    };
    return [moment("endTurn"), ...this.time(draft, this.random.pick([0, 1, 6, 10])), moment("startTurn")];
  }

  time(draft: EntryDraft, seconds: number = this.random.pick([6, 60, 3600, 86_400])): Part[] {
    draft.passTime(seconds);
    return [{ seconds }];
  }

  edit(draft: EntryDraft): Part[] {
    const edits = this.random.pick(this.edits())();
    draft.edit(edits);
    return draft.steps.length ? [{ edits }] : [];
  }

  applyLate(draft: EntryDraft, card: string): Part[] {
    const key = this.random.pick(this.table.rowsOf(card).filter((one) => !this.table.history.applied(one)));
    draft.apply(key);
    return [{ apply: card, row: key.slice(card.length + 1) }];
  }

  /** Luck, a reroll, a choice that the card offers, or an override. Undefined if the rules refuse it. */
  change(card: string, { fields, alterations }: Version): Change | undefined {
    const { table, random } = this;
    const outcome = table.outcomes.get(card)!;
    const [revision, alteration] = this.revisionOf(outcome);
    const draft = table.draft();
    const revising = attempt(() => new RollRevision(draft, card, revision, alteration));
    if (revising instanceof UserError) {
      expect(revising.text).toEqual({ key: "refusal.notLatest" });
      return undefined;
    }
    expect(revising.rescaled).toBeUndefined();
    const dice = new StepDice(undefined, random.roll);
    let fresh: Die[] = [];
    const altered = attempt(() => dice.feed((rolled) => revising.dice((fresh = rolled))));
    if (!("done" in altered)) return undefined;
    const answer = attempt(() => dice.feed((rolled) => revising.resolve(rolled), altered.done));
    if (!("done" in answer)) return undefined;

    const all = [...alterations];
    if (alteration) {
      const die = outcome.dice[Number(alteration.die)];
      const nth = outcome.dice.filter((one) => isAlike(one, die)).indexOf(die);
      all.push({ command: alteration, die: { role: die.role, owner: die.owner, sides: die.sides, nth }, fresh });
    }
    const { override, amends } = revision;
    const overrides = override && { overrides: { ...Object(fields.overrides), [override.row]: override.to } };
    return {
      card,
      version: {
        fields: { ...fields, ...amends, ...overrides },
        dice: asFallen(answer.done.dice),
        alterations: all.filter(({ die }) => dieNamed(answer.done.dice, die)),
        cancels: Boolean(answer.done.cancels),
      },
      make: (into, options) => into.revise(card, revising.rollOf(answer.done), options),
    };
  }

  private revisionOf({ rows, dice }: Outcome): [Revision, Command?] {
    const { random, table } = this;
    const offers = rows.flatMap((row) => row.offers);
    const offer = random.pick(offers.filter(({ amends, command }) => amends ?? alterationOf(table.world, command.do)));
    if (offer && random.roll(4) > 1) return offer.amends ? [{ amends: offer.amends }] : [{}, offer.command];
    if (dice.length && alterationOf(table.world, "nudge") && random.roll(2) === 1) {
      const die = random.roll(dice.length) - 1;
      return [{}, { do: "nudge", who: dice[die].owner, die, by: random.pick([-4, -1, 1, 2, 5]) }];
    }
    const to = random.pick([
      { success: true },
      { success: false },
      { scale: "half" },
      { scale: "double" },
      { amount: 3 },
    ]);
    return [{ override: { row: random.pick(rows)?.key ?? "", to } }];
  }

  private post(draft: EntryDraft, command: Command, card: Omit<Card, keyof Version>, answers: string[] = []): Card {
    const { id, appliedAtOnce, automatic } = card;
    const faces = { seed: this.random.roll(1e9) };
    const { dice, cancels } = this.table.record(draft, command, faces, { id, appliedAtOnce, automatic, answers });
    return { ...card, fields: {}, dice, alterations: [], cancels: Boolean(cancels) };
  }

  private edits(): (() => Edit[])[] {
    const { random } = this;
    const { world } = this.table;
    const doc = random.pick(CAST);
    const { items, counters } = world.creature(doc).source;
    const item = random.pick(items);
    const id = `made-${(this.made += 1)}`;
    const number = (path: string[], most: number): Edit[] => [
      random.roll(2) === 1 ? { doc, path, to: random.roll(most) } : { doc, path, by: random.pick([-2, -1, 1, 3]) },
    ];
    const counter = random.pick([...Object.keys(counters), "purse"]);
    const entry = random.pick(world.config.entries.filter(({ type }) => type === random.pick(items).type));
    return [
      () => number(["pools", random.pick(world.vocabulary("pool")), "value"], 12),
      () => [{ doc, path: ["pools", world.game.health, "max"], to: 10 + random.roll(30) }],
      () => number(["stats", random.pick(world.stats)], world.game.scores.initial + 4),
      () => number(["counters", counter], 5),
      () => [{ doc, path: ["level"], to: random.roll(8) }],
      () => [{ doc, path: ["items", id], to: { ...(entry?.parameters.length === 0 ? entry : item), id } }],
      () => [{ doc, path: ["items", item.id] }],
      () => [{ doc, path: ["items", item.id, "equipped"], to: !item.equipped }],
      () => [{ doc, path: ["items", item.id, "fields", "quantity"], to: random.roll(3) - 1 }],
      () => [
        { doc, path: ["items", item.id] },
        { doc: random.pick(CAST), path: ["items", id], to: { ...item, id } },
      ],
    ];
  }
}
