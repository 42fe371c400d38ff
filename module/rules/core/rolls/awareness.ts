import type { Being } from "../being";
import { reason, remark } from "../reasons";
import { flagRuling, numberRuling } from "../rulings";
import { text, word } from "../text";
import type { Situation } from "../traits/active-rule";
import { influencesOn, type Influences, type RollOptions } from "./influences";
import { perceptions, type Perception } from "./senses";
import type { Test } from "./test";

export const AWARENESS_RULINGS = {
  dimAwareness: numberRuling("dimAwareness", 2, 0, 20),
  blindSpot: flagRuling("blindSpot", true),
};

const DARKNESS = 4;

/** All that bears on noticing something in one way, with the poor light and the blind spot that the sense leaves. */
export function influencesOnAwareness(roller: Being, perception: Perception, options: RollOptions): Influences {
  const { world } = roller;
  const { situation, gloom, unseen } = perception;
  const { dimAwareness, blindSpot } = AWARENESS_RULINGS;
  const influences = influencesOn(roller, situation, options);
  if (unseen) influences.disadvantages.push(remark(text("reason.unseen"), "book"));
  if (situation.tags.has("blind-spot") && !situation.tags.has("sightless") && world.ruling(blindSpot))
    influences.disadvantages.push(remark(text("reason.blindSpot"), world.from(blindSpot)));
  if (gloom === "dark") influences.marks.unshift(reason(word(gloom), DARKNESS, "book"));
  if (gloom === "dim")
    influences.marks.unshift(reason(word(gloom), world.ruling(dimAwareness), world.from(dimAwareness)));
  return influences;
}

/** A roll made in each way that the roller could notice by, or in the one plain way if it is not Awareness. */
export function waysToRoll(
  roller: Being,
  given: Situation,
  options: RollOptions,
): Pick<Test, "roller" | "situation" | "influences" | "remarks">[] {
  const noticing = given.tags.has("awareness");
  return perceptions(roller, given, options)
    .slice(0, noticing ? undefined : 1)
    .map((perception) => ({
      roller,
      situation: perception.situation,
      influences: noticing
        ? influencesOnAwareness(roller, perception, options)
        : influencesOn(roller, perception.situation, options),
      remarks: noticing ? perception.remarks : [],
    }));
}
