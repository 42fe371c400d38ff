import { defineCommand } from "../../core/rolls/command";
import { diceWithAdvantage, opponentOf, resisting, rollContest, type Side } from "../../core/rolls/contest";
import {
  advantageRemarks,
  lightOn,
  modifiersOn,
  netAdvantageOf,
  ROLL_FIELDS,
  type RollOptions,
} from "../../core/rolls/modifiers";
import { choice, optional } from "../../core/values/fields";
import { sum, totalOf, type Reason } from "../../core/values/reasons";
import { tagSet } from "../../core/values/tags";
import { text, word } from "../../core/values/text";
import type { PreparedCreature } from "../../core/world/prepared-creature";
import { statReason, STATS, tagsOfStat, type Stat } from "./scores";

/** One side of a competition: a d12 plus a score's modifier. */
export function sideOf(
  creature: PreparedCreature,
  other: PreparedCreature,
  stat: Stat,
  options: RollOptions,
  more: Reason[] = [],
): Side {
  const situation = {
    tags: tagSet(["contest", ...tagsOfStat(stat), `light:${lightOn(options, other.id)}`, ...options.tags]),
    other,
  };
  const modifiers = modifiersOn(creature, situation, options);
  const reasons = [statReason(creature, stat), ...more, ...modifiers.bonus];
  return {
    creature,
    situation,
    bonus: sum(reasons),
    dice: diceWithAdvantage(12, netAdvantageOf(modifiers)),
    score: (face) => face + totalOf(reasons),
    remarks: advantageRemarks(creature, modifiers),
  };
}

export const contest = defineCommand({
  name: "contest",
  fields: { ...ROLL_FIELDS, stat: choice(STATS), opposedBy: optional(choice(STATS)) },
  ask: ["opposedBy", "modifier", "advantage", "tags"],
  targeted: true,
  resolve(resolver, command) {
    const [who, opponent] = [resolver.who, opponentOf(resolver)];
    const first = sideOf(who, opponent, command.stat, command);
    resolver.act(who, first.situation);
    const second = sideOf(opponent, who, command.opposedBy ?? command.stat, resisting(command));
    return {
      title: text("realms.title.contest", { stat: word(command.stat) }),
      ...rollContest(resolver, first, second),
    };
  },
});
