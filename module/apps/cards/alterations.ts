import { suggestionsFor, type PreparedCreature, type Offer } from "@fourfold/rules";
import { inputsOf, isLatestRoll, type PostedCard } from "../../play/cards/posted-card";
import { findCreature } from "../../play/creatures/lookup";
import { isInitiativeLocked } from "../../play/combat/initiative";
import { isCancelled } from "../../play/cards/offers";
import type { Viewer } from "../../play/users/viewer";
import type { Context } from "../shared/base";

/** This user's creatures for which this card is their latest roll, as they are now. */
export function rollersOf(posted: PostedCard): PreparedCreature[] {
  if (isInitiativeLocked(posted)) return [];
  return [...new Set(posted.card.outcome.dice.map(({ owner }) => owner))].flatMap((id) => {
    const model = findCreature(id);
    return model?.parent.isOwner && isLatestRoll(posted, id) && !isCancelled(posted) ? [model.creature] : [];
  });
}

/** The buttons with which this user can still change a die, such as by spending Luck. */
export function showAlterations(posted: PostedCard, { say }: Viewer): Context[] {
  const { card } = posted;
  const rollers = rollersOf(posted);
  const button = (offer?: Offer): Context | undefined =>
    offer && { label: say(offer.label), command: JSON.stringify(offer.command) };
  return rollers.flatMap((roller) =>
    suggestionsFor(roller, inputsOf(card), card.command, card.outcome).map(({ title, offers, dice }) => ({
      key: `alter-${roller.id}`,
      name: rollers.length > 1 && roller.source.name,
      title: say(title),
      offers: offers.map(button),
      dice: dice.map(({ down, up, ...die }) => ({ ...die, down: button(down), up: button(up) })),
    })),
  );
}
