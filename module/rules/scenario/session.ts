import type { Report } from "../core/changes/draft";
import { alterationOf, alterDice } from "../core/commands/alter-dice";
import { costChangeSets, rowChangeSets, type Cause, type ChangeSet } from "../core/commands/change-sets";
import { COMMON_COMMANDS } from "../core/commands/common-commands";
import { attempting, resolve, specOf, type Resolution } from "../core/commands/resolve";
import { receiptIn } from "../core/receipts/ledger";
import { beforeRows, rework } from "../core/receipts/rework";
import { WorldWithReceipts } from "../core/receipts/world-with-receipts";
import { COMMAND_FIELDS } from "../core/rolls/command";
import type { Outcome } from "../core/rolls/outcome";
import type { Command } from "../core/values/command";
import { BadInput, Refusal } from "../core/values/errors";
import { integer, listOf, optional } from "../core/values/fields";
import { isObject, notOneOf, pickFields, readFields } from "../core/values/read";
import { text, type Text } from "../core/values/text";
import type { World } from "../core/world/world";
import { EVERY_SUBSYSTEM } from "../registry";
import { StepDice } from "./dice";
import { readRolled } from "./snapshot";

/** What a chat card would hold. */
interface Card {
  cause: Cause;
  inputs: World;
  command: Command;
  outcome: Outcome;
}

export type Played = { refused: Text } | { title: Text; outcome?: Outcome; reports: (Report & { subject: string })[] };

const STEP_FIELD = { step: integer(0) };

const everyCommand = (): string[] => [
  ...new Set([
    ...[
      ...EVERY_SUBSYSTEM.flatMap(({ commands = [], alterations = [] }) => [...commands, ...alterations]),
      ...COMMON_COMMANDS,
    ].map(({ name }) => name),
    "reroll",
    "undo",
  ]),
];

function doneOrThrow<T>(answer: Exclude<Resolution<T>, { needs: unknown }>): T {
  if ("refused" in answer) throw new Refusal(answer.refused);
  return answer.done;
}

const changeSetsOf = ({ cause, outcome }: Card): ChangeSet[] => [
  ...costChangeSets(cause, outcome),
  ...rowChangeSets(cause, outcome),
];

/** Plays steps one after another, as a table would with every card applied at once. */
export class Session {
  private books: WorldWithReceipts;
  /** By step. A step that changes a die shares the card of the step that rolled it. */
  private readonly cards: (Card | undefined)[] = [];

  constructor(
    world: World,
    private readonly random: (sides: number) => number,
  ) {
    this.books = new WorldWithReceipts(world);
  }

  get world(): World {
    return this.books.world;
  }

  play(step: unknown): Played {
    if (!isObject(step)) throw new BadInput("", text("error.object", { found: JSON.stringify(step) }));
    const { dice: listed, ...fields } = step;
    const command = { ...fields, ...pickFields({ do: COMMAND_FIELDS.do }, fields) };
    if (!everyCommand().includes(command.do)) throw notOneOf("do", command.do, everyCommand());
    const dice = new StepDice(
      readFields({ dice: optional(listOf(integer(1), 10_000)) }, { dice: listed }).dice,
      this.random,
    );
    const books = this.books.fork();
    const answer = attempting(() =>
      command.do === "undo" ? this.undo(books, command) : this.roll(books, command, dice),
    );
    if (!("done" in answer)) {
      this.cards.push(undefined);
      return { refused: "refused" in answer ? answer.refused : "" };
    }
    dice.checkAllUsed();
    this.books = books;
    const card = answer.done;
    this.cards.push(command.do === "undo" ? undefined : card);
    if (command.do === "undo") return { title: text("title.undo", { card: card.cause.title }), reports: [] };
    const reports = changeSetsOf(card).flatMap(({ subject, key }) => {
      const report = receiptIn(books.ledger(subject), key)?.report;
      return report ? [{ ...report, subject }] : [];
    });
    return { title: card.outcome.title, outcome: card.outcome, reports };
  }

  private roll(books: WorldWithReceipts, step: Command, dice: StepDice): Card {
    const { world } = books;
    if (!specOf(world, step.do) && alterationOf(world, step.do)) return this.alter(books, step, dice);
    const { rolled: fallen, ...command } = step;
    const outcome = doneOrThrow(dice.feed((rolled) => resolve(world, command, rolled), readRolled(fallen)));
    const at = this.cards.length;
    const card = {
      cause: { id: `step-${at}`, at, title: text("title.step", { at, title: outcome.title }) },
      inputs: world,
      command,
      outcome,
    };
    for (const changeSet of changeSetsOf(card)) books.apply(changeSet);
    return card;
  }

  private alter(books: WorldWithReceipts, { step, ...command }: Command, dice: StepDice): Card {
    const card = this.cardAt({ step });
    const owner = typeof command.die === "number" ? card.outcome.dice[command.die]?.owner : undefined;
    const latest = this.cards.findLast((one) => one?.outcome.dice.some((die) => die.owner === owner));
    const stays = alterationOf(books.world, command.do)?.outlastsNextRoll;
    if (owner !== undefined && latest !== card && !stays) throw new Refusal(text("refusal.notLatest"));
    if (!changeSetsOf(card).every((changeSet) => books.isApplied(changeSet))) throw new Refusal(text("refusal.undone"));
    const changed = doneOrThrow(
      dice.feed((fresh) => alterDice(beforeRows(books, card.cause, card.outcome), card.outcome, command, fresh)),
    );
    const outcome = doneOrThrow(dice.feed((rolled) => resolve(card.inputs, card.command, rolled), changed));
    rework(books, card.cause, card.outcome, outcome, { anyway: command.anyway === true });
    for (const changeSet of rowChangeSets(card.cause, outcome)) books.apply(changeSet);
    return Object.assign(card, { outcome });
  }

  private undo(books: WorldWithReceipts, command: Command): Card {
    const { anyway } = readFields({ ...COMMAND_FIELDS, ...STEP_FIELD }, command);
    const card = this.cardAt(command);
    const changeSets = changeSetsOf(card);
    if (!changeSets.length) throw new Refusal(text("refusal.notApplied"));
    for (const changeSet of changeSets.toReversed()) books.undo(changeSet, anyway);
    return card;
  }

  private cardAt(command: Record<string, unknown>): Card {
    const { step } = pickFields(STEP_FIELD, command);
    if (step >= this.cards.length) throw new BadInput("step", text("error.earlierStep", { found: step }));
    const card = this.cards[step];
    if (!card) throw new Refusal(text("refusal.notApplied"));
    return card;
  }
}
