import type { PreparedCreature } from "../../core/world/prepared-creature";
import type { CommandSpec } from "../../core/rolls/command";
import { statDamageAction } from "../../core/commands/stat-damage";
import { optional, wordOf } from "../../core/values/fields";
import type { Part } from "../../core/define-game";
import { pickFields } from "../../core/values/read";
import { totalOf } from "../../core/values/reasons";
import { checkAction, contestAction, saveAction } from "../../core/sheets/actions";
import { AWARENESS_RULINGS } from "../../core/rolls/awareness";
import { d20Commands, type RollBasis } from "../../core/rolls/d20";
import { signed, text, word } from "../../core/values/text";
import { bought, offeredSpend, pay, SPEND_FIELDS } from "./spend";
import { basisOf, STATS } from "./stats";

const PLAIN = d20Commands({ saves: STATS, oppositions: STATS, basisOf });

/** The usual d20 roll, over the world's own stats, with points spent on it. */
function spendingOn(kind: keyof typeof PLAIN): CommandSpec {
  const plain = PLAIN[kind];
  return {
    ...plain,
    fields: {
      ...plain.fields,
      ...SPEND_FIELDS,
      ...(kind === "save" && { stat: wordOf("save") }),
      ...(kind === "contest" && { opposedBy: optional(wordOf("stat")) }),
    },
    ask: (command) => ["spend", "pool", ...plain.ask(command)],
    offered: offeredSpend,
    resolve(resolver, { spend, pool, ...command }) {
      const { who, world } = resolver;
      const spending = pickFields(SPEND_FIELDS, { spend, pool });
      const costs = pay(resolver, spending);
      const paidFor = (creature: PreparedCreature, stat: string): RollBasis => {
        const basis = basisOf(creature, stat);
        return creature === who ? { ...basis, reasons: [...basis.reasons, bought(who, spending)] } : basis;
      };
      const rolls = d20Commands({ saves: world.stats, oppositions: world.stats, basisOf: paidFor });
      return { ...rolls[kind].resolve(resolver, command), costs };
    },
  };
}

export const checks: Part = {
  commands: { check: spendingOn("check"), save: spendingOn("save"), contest: spendingOn("contest") },
  rulings: AWARENESS_RULINGS,
  statActions: (creature, stat) => [
    checkAction(creature, stat),
    saveAction(creature, stat),
    contestAction(creature, stat, text("affinity.contest", { stat: word(stat) })),
    statDamageAction(creature, stat, text("affinity.lose", { stat: word(stat) })),
  ],
  panels(creature) {
    const { label, reasons } = basisOf(creature, "awareness");
    const command = { do: "check", who: creature.id, stat: "awareness" };
    return [
      { place: "vitals", lines: [{ label: "", actions: [{ label, detail: signed(totalOf(reasons)), command }] }] },
    ];
  },
};
