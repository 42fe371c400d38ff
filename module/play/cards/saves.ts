import {
  changeHooks,
  named,
  offerKey,
  Refusal,
  text,
  type ChangeSet,
  type Offer,
  type Row,
  type History,
} from "@fourfold/rules";
import { everyCreature, findCreature } from "../creatures/lookup";
import { worldHistory } from "../history/stored-history";
import { maySee } from "../users/viewer";
import { answerTo, isTaken } from "./offers";
import { changeSetOf, isLive, type PostedCard } from "./posted-card";

/** A save that a card asks of one target. `answer` is the row of the later card on which it was rolled. */
export interface AskedSave {
  row: Row;
  offer: Offer;
  key: string;
  taken: boolean;
  /** Undefined if this user may not see the result. */
  answer?: { row: Row; changeSet?: ChangeSet };
}

/**
 * The saves that a card with an area or several targets asks for, in target order. That card also shows their results.
 */
export function savesOf(posted: PostedCard): AskedSave[] {
  const { command, outcome } = posted.card;
  if ((!command.area && outcome.rows.length < 2) || !isLive(posted)) return [];
  return outcome.rows.flatMap((row) =>
    row.offers
      .filter(({ command: asked }) => asked.do === "save" && findCreature(asked.who ?? ""))
      .map((offer) => {
        const key = offerKey(posted.id, row, row.offers.indexOf(offer));
        const later = answerTo(key);
        const rolled = later?.card.outcome.rows.find(({ subject }) => subject === offer.command.who);
        const shown = later && rolled && maySee(later.message, game.user);
        const answer = shown ? { row: rolled, changeSet: changeSetOf(later, rolled) } : undefined;
        return { row, offer, key, taken: isTaken(worldHistory(), key), answer };
      }),
  );
}

/** Each NPC's first unrolled save, so that the GM can roll them all on one card. */
export const npcSaves = (posted: PostedCard): AskedSave[] =>
  savesOf(posted)
    .filter(({ taken, offer }) => !taken && game.user.isGM && findCreature(offer.command.who ?? "")?.npc)
    .filter(({ offer }, index, all) => all.findIndex((one) => one.offer.command.who === offer.command.who) === index);

/**
 * A shared ward absorbs damage for the nearest creature first. Returns the refusal if a save that `isApplying` picks
 * comes after the unsettled save of a nearer creature under the same ward.
 */
export function nearerSaveBefore(
  history: History,
  saves: AskedSave[],
  isApplying: (save: AskedSave) => boolean,
): Refusal | undefined {
  if (!saves.length) return undefined;
  const pools = everyCreature()
    .filter(({ marks }) => marks.length)
    .flatMap(({ creature }) => changeHooks(creature.world, "sharedWards").flatMap((hook) => hook(creature)));
  const passed: string[] = [];
  for (const save of saves) {
    const { offer, taken, answer } = save;
    const { who = "", parts } = offer.command;
    if (!parts) continue;
    if (isApplying(save)) {
      const nearer = passed.find((id) => pools.some((covers) => covers.includes(id) && covers.includes(who)));
      if (nearer) return new Refusal(text("area.nearerFirst", { nearer: named(nearer), who: named(who) }), true);
    } else if (!taken || (answer?.changeSet && !history.applied(answer.changeSet.key))) passed.push(who);
  }
  return undefined;
}
