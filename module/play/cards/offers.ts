import {
  alterationOf,
  alterDice,
  attempt,
  beforeRows,
  UserError,
  costChangeSets,
  specOf,
  standingOf,
  type Offer,
  type Row,
} from "@fourfold/rules";
import { worldOf } from "../../data/rules-world";
import { loadWorld } from "../creatures/load-world";
import { inputsOf, isLatestRoll, postedCardOf, type PostedCard } from "./posted-card";
import { findCreature } from "../creatures/lookup";
import { chatLog } from "./chat-log";

export const offerKey = ({ cause }: PostedCard, row: Row, offer: Offer): string =>
  `${cause.id}/${row.key}/${row.offers.indexOf(offer)}`;

/** The card that answers an offer says so, which spares a write to the card that made it. */
export const answerTo = (key: string): ChatMessage.Implementation | undefined => chatLog().answers.get(key);

export const isTaken = (key: string): boolean => Boolean(answerTo(key));

/**
 * Whether an answer to one of its offers, such as a counterspell, has stopped it, or the card that asked for its save.
 * Undoing that answer's cost frees it.
 */
export function isCancelled({ cause, card: { command, answers = [] } }: PostedCard): boolean {
  const ids = [cause.id, ...(command.do === "save" ? answers : []).map((key) => key.split("/")[0])];
  return chatLog().cancelling.some((message) => {
    const answer = postedCardOf(message);
    if (!answer?.card.answers?.some((key) => ids.includes(key.split("/")[0]))) return false;
    return costChangeSets(answer.cause, answer.card.outcome).every((changeSet) => {
      const ledger = findCreature(changeSet.subject)?.ledger;
      return !ledger || standingOf(ledger, changeSet) !== "pending";
    });
  });
}

/** Whether this user can take the offer now. */
export function isOpen(posted: PostedCard, row: Row, offer: Offer): boolean {
  const { card, gameRules } = posted;
  const { command } = offer;
  const rivals = offer.exclusive ? row.offers.filter(({ exclusive }) => exclusive) : [offer];
  const taker = findCreature(command.who ?? "");
  if (!taker?.parent.isOwner || isCancelled(posted) || (offer.gmOnly && !game.user.isGM)) return false;
  const alteration = alterationOf(inputsOf(card), command.do);
  if (!alteration)
    // Its extra may have been switched off since.
    return (
      Boolean(specOf(worldOf(gameRules), command.do)) && !rivals.some((one) => isTaken(offerKey(posted, row, one)))
    );
  if (!alteration.outlastsNextRoll && !isLatestRoll(posted, card.outcome.dice[Number(command.die)]?.owner ?? ""))
    return false;
  const answer = attempt(() =>
    alterDice(
      beforeRows(loadWorld(gameRules, [taker], card.inputs.creatures), posted.cause, card.outcome),
      card.outcome,
      command,
      [],
    ),
  );
  return !(answer instanceof UserError || "refused" in answer);
}
