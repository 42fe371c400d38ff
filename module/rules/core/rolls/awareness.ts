import type { PreparedCreature } from "../world/prepared-creature";
import { reason, remark } from "../values/reasons";
import { flagRuling, numberRuling } from "../values/rulings";
import { text, word } from "../values/text";
import type { Situation } from "../world/traits/active-rule";
import { modifiersOn, type RollModifiers, type RollOptions } from "./modifiers";
import { perceptions, type Perception } from "./senses";
import type { Test } from "./test";

export const AWARENESS_RULINGS = {
  dimAwareness: numberRuling("dimAwareness", 2, 0, 20),
  blindSpot: flagRuling("blindSpot", true),
};

const DARKNESS = 4;

/** The modifiers for an Awareness roll with one sense, including poor light and the blind spot. */
export function awarenessModifiers(
  roller: PreparedCreature,
  perception: Perception,
  options: RollOptions,
): RollModifiers {
  const { world } = roller;
  const { situation, poorLight, unseen } = perception;
  const { dimAwareness, blindSpot } = AWARENESS_RULINGS;
  const modifiers = modifiersOn(roller, situation, options);
  if (unseen) modifiers.disadvantages.push(remark(text("reason.unseen"), "book"));
  if (situation.tags.has("blind-spot") && !situation.tags.has("sightless") && world.ruling(blindSpot))
    modifiers.disadvantages.push(remark(text("reason.blindSpot"), world.from(blindSpot)));
  if (poorLight === "dark") modifiers.marks.unshift(reason(word(poorLight), DARKNESS, "book"));
  if (poorLight === "dim")
    modifiers.marks.unshift(reason(word(poorLight), world.ruling(dimAwareness), world.from(dimAwareness)));
  return modifiers;
}

/** The setups to choose from for a roll: one for each sense if it is an Awareness roll, or else only normal sight. */
export function rollsBySense(
  roller: PreparedCreature,
  given: Situation,
  options: RollOptions,
): Pick<Test, "roller" | "situation" | "modifiers" | "remarks">[] {
  const isAwareness = given.tags.has("awareness");
  return perceptions(roller, given, options)
    .slice(0, isAwareness ? undefined : 1)
    .map((perception) => ({
      roller,
      situation: perception.situation,
      modifiers: isAwareness
        ? awarenessModifiers(roller, perception, options)
        : modifiersOn(roller, perception.situation, options),
      remarks: isAwareness ? perception.remarks : [],
    }));
}
