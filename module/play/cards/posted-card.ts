import {
  costChangeSets,
  gameOf,
  Refusal,
  resolve,
  rowChangeSets,
  text,
  type Cause,
  type Game,
  type Outcome,
  type ChangeSet,
  type World,
} from "@fourfold/rules";
import { cardOf, type Card } from "../../data/card-model";
import { worldAt } from "../../data/rules-world";
import { chatLog, numberOf } from "./chat-log";

export interface PostedCard {
  message: ChatMessage.Implementation;
  card: Card;
  cause: Cause;
  gameRules: Game;
}

export function postedCardOf(message: ChatMessage.Implementation | undefined): PostedCard | undefined {
  const card = cardOf(message);
  if (!card || !message?.id) return undefined;
  const cause = { id: message.id, title: card.publicTitle, at: numberOf(message) };
  return { message, card, cause, gameRules: gameOf(card.inputs.choices.game) };
}

/** Takes a message's id or its UUID. */
export function requirePosted(id: unknown): PostedCard {
  const posted = postedCardOf(game.messages.get(String(id).replace(/^ChatMessage\./, "")));
  if (!posted) throw new Refusal(text("refusal.noCard"));
  return posted;
}

export const inputsOf = ({ inputs: { choices, creatures, now } }: Card): World => worldAt(choices, creatures, now);

/** Resolves the card again. The stored outcome cannot be trusted, because the card's author wrote it. */
export function recompute(card: Card): Outcome {
  const answer = resolve(inputsOf(card), card.command, card.outcome.dice);
  if (!("done" in answer)) throw new Refusal("refused" in answer ? answer.refused : text("refusal.stale"));
  return answer.done;
}

export const changeSetsOf = (cause: Cause, outcome: Outcome): ChangeSet[] => [
  ...costChangeSets(cause, outcome),
  ...rowChangeSets(cause, outcome),
];

export const isLatestRoll = ({ message }: PostedCard, owner: string): boolean =>
  chatLog().latestRolls.get(owner) === message;
