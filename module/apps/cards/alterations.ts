import { suggestionsFor, type PreparedCreature, type Offer } from "@fourfold/rules";
import { inputsOf, isLatestRoll, type PostedCard } from "../../play/cards/posted-card";
import { sameCreature } from "../../play/creatures/lookup";
import { isSettled } from "../../play/combat/initiative";
import { isCancelled } from "../../play/cards/offers";
import type { Viewer } from "../../play/users/viewer";
import type { Context } from "../shared/base";

/** This user's creatures, as they are now, whose latest roll this is. */
export function rollersOf(posted: PostedCard): PreparedCreature[] {
  if (isSettled(posted)) return [];
  return [...new Set(posted.card.outcome.dice.map(({ owner }) => owner))].flatMap((id) => {
    const model = sameCreature(id);
    return model?.parent.isOwner && isLatestRoll(posted, id) && !isCancelled(posted) ? [model.creature] : [];
  });
}

/** The ways in which this user can still change a die, such as by Luck. */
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
