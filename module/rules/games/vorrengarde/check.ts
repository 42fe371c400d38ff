import { defineCommand, type CommandSpec } from "../../core/command";
import { SIX_STATS } from "../../core/d20-family";
import { choice, initially, integer, listOf, objectOf, optional } from "../../core/fields";
import { reason, sum } from "../../core/reasons";
import { bonusWithMarks, influencesOn, ROLL_FIELDS, tagSet } from "../../core/rolls/influences";
import { rollTest } from "../../core/rolls/test";
import { text, word } from "../../core/text";

const MOST_HELPERS = 4;
const OBJECTS = {
  "rotted-latch": 4,
  "simple-door": 2,
  "barred-door": -2,
  "iron-bound-door": -4,
  "stone-slab": -6,
  "iron-gate": -8,
};
const CONTEXTS = { tool: 2, "bad-footing": -2, braced: -2 };
const FORCING: Record<string, number> = { ...OBJECTS, ...CONTEXTS };

/** Modifiers move the stat, and the bare die must come in at or under it. */
export const rollUnder = (kind: "check" | "save"): CommandSpec =>
  defineCommand({
    fields: {
      ...ROLL_FIELDS,
      stat: choice(SIX_STATS),
      helpers: initially(0, integer(0, 1000)),
      force: optional(
        objectOf({ object: choice(Object.keys(OBJECTS)), context: listOf(choice(Object.keys(CONTEXTS))) }),
      ),
    },
    resolve(resolver, command) {
      const { who: roller } = resolver;
      const { stat, helpers, force } = command;
      const situation = { tags: tagSet([kind, stat, ...command.tags]) };
      if (kind === "check") resolver.act(roller, situation);
      const influences = influencesOn(roller, situation, command);
      const target = sum([
        reason(word(stat), roller.score(stat).total, "book"),
        ...(force ? [force.object, ...new Set(force.context)] : []).map((id) => reason(word(id), FORCING[id], "book")),
        reason(word("helpers"), Math.min(helpers, MOST_HELPERS), "book"),
        ...bonusWithMarks(influences),
      ]);
      const { row, result } = rollTest(resolver, {
        roller,
        situation,
        influences,
        bonus: sum([]),
        target,
        targetLabel: word("target"),
        under: true,
      });
      return { title: text(`title.${kind}`, { stat: word(stat) }), rows: [row], result };
    },
  });
