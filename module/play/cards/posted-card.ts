import {
  Documents,
  effectsOf,
  gameOf,
  Refusal,
  rowKey,
  text,
  worldBefore,
  type ChangeSet,
  type CommandStep,
  type Row,
  type World,
  type Game,
} from "@fourfold/rules";
import { cardOf, type Card } from "../../data/card-model";
import { WorldStore } from "../history/store";
import { worldHistory } from "../history/stored-history";

export interface PostedCard {
  id: string;
  message: ChatMessage.Implementation;
  card: Card;
  gameRules: Game;
  /** Its command in the history. Undefined while that is being written, and once it has dropped out. */
  step?: CommandStep;
  changeSets: ChangeSet[];
}

export function postedCardOf(message: ChatMessage.Implementation | undefined): PostedCard | undefined {
  const card = cardOf(message);
  if (!card || !message?.id) return undefined;
  const { id } = message;
  const step = worldHistory().command(id);
  const { changeSets } = step?.roll.effects ?? effectsOf(id, card.outcome);
  return { id, message, card, gameRules: gameOf(card.game), step, changeSets };
}

export function requirePosted(id: string): PostedCard {
  const posted = postedCardOf(game.messages.get(id));
  if (!posted) throw new Refusal(text("refusal.noCard"));
  return posted;
}

export const changeSetOf = ({ id, changeSets }: PostedCard, row: Row): ChangeSet | undefined =>
  changeSets.find(({ key }) => key === rowKey(id, row));

/** The world as the card's roll found it. */
export const inputsOf = ({ id }: PostedCard): World | undefined =>
  worldBefore(new Documents(new WorldStore()), worldHistory(), id);

export const isCancelled = ({ id }: PostedCard): boolean => worldHistory().isCancelled(id);

/** Whether its buttons still do anything. */
export const isLive = (posted: PostedCard): boolean =>
  Boolean(posted.step && !posted.step.undone && !isCancelled(posted));
