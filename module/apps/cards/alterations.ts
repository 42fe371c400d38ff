import { afterCosts, suggestionsFor, suggestsAlterations, type Offer, type RecordedRoll } from "@fourfold/rules";
import { worldOf } from "../../data/rules-world";
import { inputsOf, isLive, type PostedCard } from "../../play/cards/posted-card";
import { isInitiativeLocked } from "../../play/combat/initiative";
import { findCreature } from "../../play/creatures/lookup";
import { worldHistory } from "../../play/history/stored-history";
import type { Viewer } from "../../play/users/viewer";
import type { Context } from "../shared/base";

/** This user's creatures for which this card is their latest roll. */
export function rollersOf(posted: PostedCard): string[] {
  const history = worldHistory();
  const { entry, step } = history.place(posted.id) ?? {};
  const rollers = [...new Set(posted.card.outcome.dice.map(({ owner }) => owner))].filter(
    (id) => history.latestRollOf(id) === posted.id && findCreature(id)?.parent.isOwner,
  );
  return rollers.length && entry && step?.type === "command" && isLive(posted) && !isInitiativeLocked(entry, step)
    ? rollers
    : [];
}

/** The buttons with which this user can still change a die, such as by spending Luck. */
export function showAlterations(posted: PostedCard, { say }: Viewer): Context[] {
  const { command, outcome } = posted.card;
  const rollers = suggestsAlterations(worldOf(posted.gameRules)) ? rollersOf(posted) : [];
  const inputs = rollers.length ? inputsOf(posted) : undefined;
  if (!inputs) return [];
  const button = (offer?: Offer): Context | undefined =>
    offer && { label: say(offer.label), command: JSON.stringify(offer.command) };
  return rollers.flatMap((id) =>
    suggestionsFor(afterCosts(inputs, outcome).creature(id), inputs, command, outcome).map(
      ({ title, offers, dice }) => ({
        key: `alter-${id}`,
        name: rollers.length > 1 && inputs.creature(id).source.name,
        title: say(title),
        offers: offers.map(button),
        dice: dice.map(({ down, up, ...die }) => ({ ...die, down: button(down), up: button(up) })),
      }),
    ),
  );
}

/** For a GM, the id of the entry that last changed one of the card's dice and is not undone. */
export function lastAlterationOf(posted: PostedCard): string | undefined {
  const history = worldHistory();
  const altered = ({ dice }: RecordedRoll): number => dice.flatMap(({ alterations = [] }) => alterations).length;
  const last = (game.user.isGM && isLive(posted) ? history.followersOf(posted.id) : []).findLast(
    (step) => step.type === "revise" && !step.undone && altered(step.to) > altered(step.from),
  );
  return last && history.place(last.id)?.entry.id;
}
