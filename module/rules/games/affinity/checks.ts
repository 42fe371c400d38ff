import type { Being } from "../../core/being";
import type { CommandSpec } from "../../core/command";
import { statDamageAction } from "../../core/damage/stats";
import { optional, wordOf } from "../../core/fields";
import type { Part } from "../../core/parts";
import { pickFields } from "../../core/read";
import { totalOf } from "../../core/reasons";
import { checkAction, contestAction, saveAction } from "../../core/rolls/actions";
import { AWARENESS_RULINGS } from "../../core/rolls/awareness";
import { d20Commands, type Basis } from "../../core/rolls/d20";
import { signed, text, word } from "../../core/text";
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
      const paidFor = (being: Being, stat: string): Basis => {
        const basis = basisOf(being, stat);
        return being === who ? { ...basis, reasons: [...basis.reasons, bought(who, spending)] } : basis;
      };
      const rolls = d20Commands({ saves: world.stats, oppositions: world.stats, basisOf: paidFor });
      return { ...rolls[kind].resolve(resolver, command), costs };
    },
  };
}

export const checks: Part = {
  commands: { check: spendingOn("check"), save: spendingOn("save"), contest: spendingOn("contest") },
  rulings: AWARENESS_RULINGS,
  statActions: (being, stat) => [
    checkAction(being, stat),
    saveAction(being, stat),
    contestAction(being, stat, text("affinity.contest", { stat: word(stat) })),
    statDamageAction(being, stat, text("affinity.lose", { stat: word(stat) })),
  ],
  panels(being) {
    const { label, reasons } = basisOf(being, "awareness");
    const command = { do: "check", who: being.id, stat: "awareness" };
    return [
      { place: "vitals", lines: [{ label: "", actions: [{ label, detail: signed(totalOf(reasons)), command }] }] },
    ];
  },
};
