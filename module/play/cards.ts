import {
  costPostings,
  gameOf,
  Refusal,
  resolve,
  rowPostings,
  text,
  type Cause,
  type Game,
  type Outcome,
  type Posting,
  type World,
} from "@fourfold/rules";
import { cardOf, type Card } from "../data/card-model";
import { worldAt } from "../data/tables";
import { chatLog, numberOf } from "./log";

export interface Posted {
  message: ChatMessage.Implementation;
  card: Card;
  cause: Cause;
  played: Game;
}

export function postedOf(message: ChatMessage.Implementation | undefined): Posted | undefined {
  const card = cardOf(message);
  if (!card || !message?.id) return undefined;
  const cause = { id: message.id, title: card.publicTitle, at: numberOf(message) };
  return { message, card, cause, played: gameOf(card.inputs.choices.game) };
}

/** Takes a message's id or its UUID. */
export function requirePosted(id: unknown): Posted {
  const posted = postedOf(game.messages.get(String(id).replace(/^ChatMessage\./, "")));
  if (!posted) throw new Refusal(text("refusal.noCard"));
  return posted;
}

export const inputsOf = ({ inputs: { choices, creatures, now } }: Card): World => worldAt(choices, creatures, now);

/** The outcome worked out afresh, since the stored one was written by whoever posted the card. */
export function recompute(card: Card): Outcome {
  const answer = resolve(inputsOf(card), card.command, card.outcome.dice);
  if (!("done" in answer)) throw new Refusal("refused" in answer ? answer.refused : text("refusal.stale"));
  return answer.done;
}

export const postingsOf = (cause: Cause, outcome: Outcome): Posting[] => [
  ...costPostings(cause, outcome),
  ...rowPostings(cause, outcome),
];

export const isLatestRoll = ({ message }: Posted, owner: string): boolean =>
  chatLog().latestRolls.get(owner) === message;
