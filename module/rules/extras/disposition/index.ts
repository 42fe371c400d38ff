import { defineExtra } from "../../core/subsystems/define-game";
import { choice, initially } from "../../core/values/fields";
import { reason, type Reason } from "../../core/values/reasons";
import { signed, text, word } from "../../core/values/text";
import type { PreparedCreature } from "../../core/world/prepared-creature";
import type { Situation } from "../../core/world/traits/active-rule";

const MODIFIERS: Record<string, number> = {
  hostile: -50,
  hateful: -15,
  dislike: -10,
  apprehensive: -5,
  neutral: 0,
  warmly: 5,
  liked: 10,
  respectful: 15,
  adoring: 50,
};
const FIELDS = { disposition: initially("neutral", choice(Object.keys(MODIFIERS))) };

const dispositionOf = (npc: PreparedCreature): string => npc.read(FIELDS).disposition;

/**
 * Whether a roll could be an attempt to influence someone: a check, or the acting side of a contest, other than
 * Awareness.
 */
const mayInfluence = ({ tags }: Situation): boolean =>
  (tags.has("check") || tags.has("contest")) && !tags.has("resisting") && !tags.has("awareness");

/** A neutral NPC gets a line too. Otherwise the missing line would reveal that it is neutral. */
function bonus(roller: PreparedCreature, situation: Situation): Reason[] {
  const { other, tags } = situation;
  if (!other?.source.npc || other.id === roller.id || !tags.has("social") || !mayInfluence(situation)) return [];
  const disposition = dispositionOf(other);
  const label = text("disposition.reason", { disposition: word(disposition) });
  return [reason(label, MODIFIERS[disposition] || undefined, { origin: "book", owner: other.id, veiled: true })];
}

export const disposition = defineExtra("disposition", [
  {
    creatureFields: FIELDS,
    npcFields: ["disposition"],
    bonus,
    ticks: (situation) => (mayInfluence(situation) && !situation.tags.has("social") ? ["social"] : []),
    panels(creature) {
      const current = dispositionOf(creature);
      const value = text("disposition.value", {
        disposition: word(current),
        modifier: signed(MODIFIERS[current] ?? 0),
      });
      const shown = creature.source.npc && current !== "neutral";
      return shown ? [{ place: "vitals", lines: [{ label: word("disposition"), value }] }] : [];
    },
  },
]);
