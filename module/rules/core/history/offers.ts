import { COMMAND_FIELDS } from "../rolls/command";
import type { Command } from "../values/command";
import { Refusal } from "../values/errors";
import { pickFields } from "../values/read";
import { text } from "../values/text";
import { cardIn, type OfferMade } from "./effects";
import type { CommandStep } from "./entry";
import type { History } from "./history";
import { same } from "./patches";

/** The fields that tell one offer of a row from another. The rest, such as a save's damage, may change. */
const NAMING_FIELDS = ["do", "who", "with", "stat", "condition"];

const rowIn = (offer: string): string => offer.slice(0, offer.lastIndexOf("/"));

const offersBeside = (card: CommandStep | undefined, key: string): OfferMade[] =>
  card?.roll.effects.offers.filter((offer) => rowIn(offer.key) === rowIn(key)) ?? [];

/** Refuses an offer or a request that is answered already, or that an answer to another exclusive offer has closed. */
export function checkUnanswered(history: History, key: string): void {
  const exclusive = offersBeside(history.command(cardIn(key)), key).flatMap((one) => (one.exclusive ? one.key : []));
  const closing = exclusive.includes(key) ? exclusive : [key];
  if (closing.some((one) => history.takerOf(one))) throw new Refusal(text("refusal.offerTaken"));
}

/** The offer on its card as the card is now. Its key changes when an offer before it comes or goes. */
function findAgain(card: CommandStep, key: string, offered: Command): OfferMade {
  const alike = offersBeside(card, key).filter(({ command }) =>
    NAMING_FIELDS.every((field) => command[field] === offered[field]),
  );
  const offer = alike.find((one) => one.key === key) ?? alike[0];
  if (!offer || card.undone) throw new Refusal(text("history.offerGone"));
  return offer;
}

/** `member` is 0 for the command's own creature, and counts on through its `allies`. */
function withChangedFields(command: Command, member: number, was: Command, is: Command): Command {
  const keys = Object.keys({ ...was, ...is }).filter((key) => !same(was[key], is[key]));
  const changed = Object.fromEntries(keys.map((key) => [key, is[key] ?? null]));
  if (!member) return { ...command, ...changed };
  const { allies } = pickFields(COMMAND_FIELDS, command);
  return { ...command, allies: allies.map((ally, index) => (index === member - 1 ? { ...ally, ...changed } : ally)) };
}

/**
 * The step with its offers as they are now, as when Luck has raised the damage that a save halves. It is the same
 * object if they have not changed. Throws if one is gone.
 */
export function followingOffers(given: CommandStep, cardOf: (id: string) => CommandStep | undefined): CommandStep {
  let step = given;
  for (const [member, key] of given.answers.entries()) {
    const { command, offered = [] } = step.roll;
    const [card, was] = [cardOf(cardIn(key)), offered[member]];
    if (!card || !was) continue;
    const offer = findAgain(card, key, was);
    if (offer.key === key && same(offer.command, was)) continue;
    const roll = {
      ...step.roll,
      command: withChangedFields(command, member, was, offer.command),
      offered: offered.with(member, offer.command),
    };
    step = { ...step, roll, answers: step.answers.with(member, offer.key) };
  }
  return step;
}
