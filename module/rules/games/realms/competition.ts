import type { Being } from "../../core/being";
import { defineCommand } from "../../core/command";
import { choice, optional } from "../../core/fields";
import { sum, totalOf, type Reason } from "../../core/reasons";
import { edgeDice, opponentOf, resisting, rollContest, type Side } from "../../core/rolls/contest";
import {
  edgeOf,
  edgeRemarks,
  influencesOn,
  lightOn,
  ROLL_FIELDS,
  tagSet,
  type RollOptions,
} from "../../core/rolls/influences";
import { text, word } from "../../core/text";
import { statReason, STATS, tagsOfStat, type Stat } from "./scores";

export function sideOf(being: Being, other: Being, stat: Stat, options: RollOptions, more: Reason[] = []): Side {
  const situation = {
    tags: tagSet(["contest", ...tagsOfStat(stat), `light:${lightOn(options, other.id)}`, ...options.tags]),
    other,
  };
  const influences = influencesOn(being, situation, options);
  const reasons = [statReason(being, stat), ...more, ...influences.bonus];
  return {
    being,
    situation,
    bonus: sum(reasons),
    dice: edgeDice(12, edgeOf(influences)),
    score: (face) => face + totalOf(reasons),
    remarks: edgeRemarks(being, influences),
  };
}

export const contest = defineCommand({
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
