import type { PreparedCreature } from "../../../core/world/prepared-creature";
import { SIX_STATS } from "../../../core/world/d20-family";
import { choice, integer, objectOf, optional, plainText, type Fields, type Values } from "../../../core/values/fields";
import { pickFields } from "../../../core/values/read";
import { reason, type Reason } from "../../../core/values/reasons";
import { ROLL_FIELDS } from "../../../core/rolls/modifiers";
import type { Test } from "../../../core/rolls/test";
import { text, word } from "../../../core/values/text";
import { hasStudied } from "../study";
import { choiceOfModifiers, underTest } from "../test";
import { EFFECTS } from "./effects";

const DIFFICULTIES: Record<string, number> = {
  "set-up": 2,
  "soft-spot": 0,
  "plain-shot": -2,
  "small-spot": -4,
  "tiny-spot": -6,
};
const USUAL = -2;

/** What makes a target 2 harder for each stat: a tag of its own, or of something that it wears. */
const GUARDS: Record<string, string[]> = {
  strength: ["heavy-armor"],
  constitution: ["helmet"],
  intelligence: ["heavy-armor"],
  charisma: ["fearless", "undead", "construct"],
};

const DECLARED = { stat: optional(choice(SIX_STATS)), difficulty: optional(choiceOfModifiers(DIFFICULTIES)) };
const SHOT = {
  ...DECLARED,
  modifier: optional(integer(-1000, 1000)),
  effect: optional(choice(Object.keys(EFFECTS))),
  option: optional(plainText()),
};
export type Shot = Values<typeof SHOT>;

export const SHOT_FIELDS = { calledShot: objectOf(SHOT) };
/** The effect is picked on the card, once the check has succeeded. */
export const SHOT_DIALOG: Fields = { calledShot: objectOf(DECLARED) };

const bears = (creature: PreparedCreature, tag: string): boolean =>
  creature.is(tag) ||
  creature.inUse.some(({ type, fields }) => type !== "weapon" && [fields.tags].flat().includes(tag));

function difficultyOf(
  who: PreparedCreature,
  stat: string,
  { modifier, difficulty }: Shot,
  target?: PreparedCreature,
): Reason[] {
  if (modifier !== undefined) return [reason(word("calledShot"), modifier, "table")];
  if (difficulty) return [reason(word(difficulty), DIFFICULTIES[difficulty], "book")];
  const studied = stat === "intelligence" && hasStudied(who, target?.id);
  const guard = target && !studied && GUARDS[stat]?.find((tag) => bears(target, tag));
  return [
    reason(word("calledShot"), USUAL, "book"),
    ...(guard
      ? [reason(text("shot.against", { guard: word(guard) }), USUAL, { origin: "book", owner: target.id })]
      : []),
  ];
}

/** Nothing that was typed for the attack carries over to the check. */
export const shotTest = (who: PreparedCreature, stat: string, shot: Shot, other?: PreparedCreature): Test => ({
  ...underTest(
    who,
    { kind: "check", stat, other, adds: difficultyOf(who, stat, shot, other) },
    pickFields(ROLL_FIELDS, { tags: ["called-shot"] }),
  ),
  role: "calledShot",
});
