import {
  alterationOf,
  alteredDice,
  attempt,
  cardIn,
  mayAlter,
  offerKey,
  specOf,
  UserError,
  type Offer,
  type Row,
  type History,
} from "@fourfold/rules";
import { worldOf } from "../../data/rules-world";
import { findCreature } from "../creatures/lookup";
import { worldHistory } from "../history/stored-history";
import { inputsOf, isLive, postedCardOf, type PostedCard } from "./posted-card";

/** Whether an offer or a request has been answered, or another that excludes it. */
export function isTaken(history: History, key: string): boolean {
  const row = key.slice(0, key.lastIndexOf("/") + 1);
  const offers = history.offer(key)?.exclusive ? (history.command(cardIn(key))?.roll.effects.offers ?? []) : [];
  const rivals = offers.filter((one) => one.exclusive && one.key.startsWith(row)).map((one) => one.key);
  return [key, ...rivals].some((one) => history.takerOf(one));
}

/** The card that answers an offer or a request. */
export const answerTo = (key: string): PostedCard | undefined =>
  postedCardOf(game.messages.get(worldHistory().takerOf(key)?.id ?? ""));

/** Whether this user can take the offer now. */
export function isOpen(posted: PostedCard, row: Row, offer: Offer): boolean {
  const { id, step, gameRules } = posted;
  const { command } = offer;
  const taker = findCreature(command.who ?? "");
  if (!step || !taker?.parent.isOwner || !isLive(posted) || (offer.gmOnly && !game.user.isGM)) return false;
  const [history, rules] = [worldHistory(), worldOf(gameRules)];
  if (!alterationOf(rules, command.do))
    // Its extra may have been switched off since.
    return Boolean(specOf(rules, command.do)) && !isTaken(history, offerKey(id, row, row.offers.indexOf(offer)));
  const inputs = mayAlter(history, step, rules, command) && inputsOf(posted);
  const answer = inputs && attempt(() => alteredDice(inputs, step.roll, command, []));
  return Boolean(answer && !(answer instanceof UserError || "refused" in answer));
}
