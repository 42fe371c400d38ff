import { changeHooks, named, Refusal, rowChangeSet, text, type ChangeSet, type Offer, type Row } from "@fourfold/rules";
import { everyCreature, findCreature } from "../creatures/lookup";
import { maySee } from "../users/viewer";
import { answerTo, isCancelled, offerKey } from "./offers";
import { postedCardOf, type PostedCard } from "./posted-card";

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
  if ((!command.area && outcome.rows.length < 2) || isCancelled(posted)) return [];
  return outcome.rows.flatMap((row) =>
    row.offers
      .filter(({ command: asked }) => asked.do === "save" && findCreature(asked.who ?? ""))
      .map((offer) => {
        const key = offerKey(posted, row, offer);
        const later = postedCardOf(answerTo(key));
        const rolled = later?.card.outcome.rows.find(({ subject }) => subject === offer.command.who);
        const shown = later && rolled && maySee(later.message, game.user);
        const answer = shown ? { row: rolled, changeSet: rowChangeSet(later.cause, rolled) } : undefined;
        return { row, offer, key, taken: Boolean(later), answer };
      }),
  );
}

/** Each NPC's first unrolled save, so that the GM can roll them all on one card. */
export const npcSaves = (posted: PostedCard): AskedSave[] =>
  savesOf(posted)
    .filter(({ taken, offer }) => !taken && game.user.isGM && findCreature(offer.command.who ?? "")?.npc)
    .filter(({ offer }, index, all) => all.findIndex((one) => one.offer.command.who === offer.command.who) === index);

/**
 * A shared ward absorbs damage for the nearest creature first. Throws if a save is applied before that of a nearer
 * creature under the same ward.
 */
export function checkNearestFirst(
  saves: AskedSave[],
  keys: string[],
  isPending: (changeSet: ChangeSet) => boolean,
): void {
  const pools = everyCreature().flatMap(({ marks, creature }) =>
    marks.length ? changeHooks(creature.world, "sharedWards").flatMap((hook) => hook(creature)) : [],
  );
  const passed: string[] = [];
  for (const { offer, taken, answer } of saves) {
    const { who = "", parts } = offer.command;
    if (!parts) continue;
    if (answer?.changeSet && keys.includes(answer.changeSet.key)) {
      const nearer = passed.find((id) => pools.some((covers) => covers.includes(id) && covers.includes(who)));
      if (nearer) throw new Refusal(text("area.nearerFirst", { nearer: named(nearer), who: named(who) }), true);
    } else if (!taken || (answer?.changeSet && isPending(answer.changeSet))) passed.push(who);
  }
}
