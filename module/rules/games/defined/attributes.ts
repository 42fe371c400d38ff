import type { Being } from "../../core/being";
import { defineCommand } from "../../core/command";
import { SIX_STATS, type SixStat } from "../../core/d20-family";
import type { Change } from "../../core/changes/change";
import { choice, diceFormula, flag, initially } from "../../core/fields";
import { carrier } from "../../core/item";
import { figure, rowFor } from "../../core/outcome";
import type { Part } from "../../core/parts";
import { reason, sum, type Origin, type Provenance, type Reason } from "../../core/reasons";
import { text, word, type Text } from "../../core/text";

export const damageCounter = (stat: string): string => `statDamage:${stat}`;

const damageLabel = (stat: string): Text => text("title.damage", { types: word(stat) });

export const statReason = (being: Being, stat: SixStat, from: Origin | Provenance = "book"): Reason => ({
  ...reason(word(stat), being.modifier(stat), from),
  owner: being.id,
});

/** Without attribute damage, for what is gained for good. */
export const lastingModifier = (being: Being, stat: SixStat): number =>
  being.world.game.modifier(being.score(stat).total + being.counter(damageCounter(stat)));

/** Deals attribute damage, or with `by` below 0 heals it. */
export const statDamageChange = (to: string, stat: string, by: number): Change => ({
  kind: "counter",
  to,
  counter: damageCounter(stat),
  by,
  label: damageLabel(stat),
});

const statDamage = defineCommand({
  fields: { stat: initially("strength", choice(SIX_STATS)), amount: diceFormula(), heals: flag() },
  ask: ["stat", "amount", "heals"],
  targeted: true,
  resolve(resolver, { stat, amount: formula, heals }) {
    const who = resolver.whoIfAny;
    const { total, dice } = resolver.rollFormula(formula, who?.id ?? "", "amount", who?.variables ?? (() => undefined));
    const amount = Math.max(0, total);
    const shown = figure(heals ? "healing" : "damage", sum([reason(word(stat), amount, "table")]), { lead: true });
    return {
      title: heals ? text("defined.restored", { stat: word(stat) }) : damageLabel(stat),
      rows: resolver.targetsOrNone.map((target) => {
        // A score stops at 0, so no more damage than that is kept to be healed.
        const by = heals ? -amount : Math.min(amount, target?.score(stat).total ?? 0);
        return rowFor(target?.id ?? null, {
          dice,
          figures: [shown],
          changes: target ? [statDamageChange(target.id, stat, by)] : [],
        });
      }),
      result: { amount },
    };
  },
});

export const attributes: Part = {
  commands: { statDamage },
  counters: SIX_STATS.map(damageCounter),
  innateItems: ({ counters }) =>
    SIX_STATS.flatMap((stat) => {
      const damage = counters[damageCounter(stat)];
      return damage
        ? carrier(`${stat}-damage`, damageLabel(stat), "book", [{ kind: "stat", stat, value: -damage }])
        : [];
    }),
  panels: (being) => [
    {
      place: "vitals",
      lines: SIX_STATS.filter((stat) => being.counter(damageCounter(stat))).map((stat) => ({
        label: damageLabel(stat),
        value: being.counter(damageCounter(stat)),
        counter: damageCounter(stat),
      })),
    },
  ],
};
