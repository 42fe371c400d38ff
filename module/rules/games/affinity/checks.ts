import { AWARENESS_RULINGS } from "../../core/rolls/awareness";
import type { CommandSpec } from "../../core/rolls/command";
import { d20Commands, type RollBasis } from "../../core/rolls/d20";
import { checkAction, contestAction, saveAction } from "../../core/sheets/actions";
import type { Subsystem } from "../../core/subsystems/define-game";
import { statDamageAction } from "../../core/subsystems/stat-damage";
import type { SharedCommand } from "../../core/values/command";
import { optional, wordOf } from "../../core/values/fields";
import { pickFields } from "../../core/values/read";
import { totalOf } from "../../core/values/reasons";
import { signed, text, word } from "../../core/values/text";
import type { PreparedCreature } from "../../core/world/prepared-creature";
import { spendingBonus, offeredSpend, pay, SPEND_FIELDS } from "./spend";
import { basisOf, STATS } from "./stats";

const PLAIN = d20Commands({ saves: STATS, oppositions: STATS, basisOf });

/** Wraps a standard d20 command so that it uses the world's own stats, and so that points can be spent on the roll. */
function withSpending(plain: CommandSpec, index: number): CommandSpec {
  const kind = plain.name;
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
      const basisWithSpending = (creature: PreparedCreature, stat: string): RollBasis => {
        const basis = basisOf(creature, stat);
        return creature === who ? { ...basis, reasons: [...basis.reasons, spendingBonus(who, spending)] } : basis;
      };
      const { [index]: paid = plain } = d20Commands({
        saves: world.stats,
        oppositions: world.stats,
        basisOf: basisWithSpending,
      });
      return { ...paid.resolve(resolver, command), costs };
    },
  };
}

export const checks: Subsystem = {
  commands: PLAIN.map(withSpending),
  rulings: AWARENESS_RULINGS,
  statActions: (creature, stat) => [
    checkAction(creature, stat),
    saveAction(creature, stat),
    contestAction(creature, stat, text("affinity.contest", { stat: word(stat) })),
    statDamageAction(creature, stat, text("affinity.lose", { stat: word(stat) })),
  ],
  panels(creature) {
    const { label, reasons } = basisOf(creature, "awareness");
    const command = { do: "check", who: creature.id, stat: "awareness" } satisfies SharedCommand;
    return [
      { place: "vitals", lines: [{ label: "", actions: [{ label, detail: signed(totalOf(reasons)), command }] }] },
    ];
  },
};
