import type { PreparedCreature } from "../../../core/world/prepared-creature";
import { SIX_STATS } from "../../../core/world/d20-family";
import { choice, integer, objectOf, optional, plainText, type Fields, type Values } from "../../../core/values/fields";
import { pickFields } from "../../../core/values/read";
import { reason, type Reason } from "../../../core/values/reasons";
import { ROLL_FIELDS } from "../../../core/rolls/modifiers";
import type { Test } from "../../../core/rolls/test";
import { text, word } from "../../../core/values/text";
import { hasStudied } from "../study";
import { choiceOfModifiers, rollUnderTest } from "../test";
import { EFFECTS } from "./effects";

const DIFFICULTIES: Record<string, number> = {
  "set-up": 2,
  "soft-spot": 0,
  "plain-shot": -2,
  "small-spot": -4,
  "tiny-spot": -6,
};
const USUAL = -2;

/**
 * For each stat, the tags that make a called shot 2 harder. The tag may be on the target or on something that it wears.
 */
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
/** The dialog asks only for the stat and the difficulty. The effect is picked on the card, after the check succeeds. */
export const SHOT_DIALOG: Fields = { calledShot: objectOf(DECLARED) };

const hasOrWears = (creature: PreparedCreature, tag: string): boolean =>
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
  const guard = target && !studied && GUARDS[stat]?.find((tag) => hasOrWears(target, tag));
  return [
    reason(word("calledShot"), USUAL, "book"),
    ...(guard
      ? [reason(text("shot.against", { guard: word(guard) }), USUAL, { origin: "book", owner: target.id })]
      : []),
  ];
}

/** The check for a called shot. The attack's typed modifier, advantage and tags do not apply to it. */
export const shotTest = (who: PreparedCreature, stat: string, shot: Shot, other?: PreparedCreature): Test => ({
  ...rollUnderTest(
    who,
    { kind: "check", stat, other, adds: difficultyOf(who, stat, shot, other) },
    pickFields(ROLL_FIELDS, { tags: ["called-shot"] }),
  ),
  role: "calledShot",
});
