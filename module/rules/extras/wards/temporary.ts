import type { Being } from "../../core/being";
import type { Draft } from "../../core/changes/draft";
import { defineCommand } from "../../core/command";
import { rollAmount } from "../../core/commands/amounts";
import { exemptionOf } from "../../core/traits/exempt";
import { Refusal } from "../../core/errors";
import { diceFormula, tagList } from "../../core/fields";
import { figure, rowFor } from "../../core/outcome";
import { reason, remark, sum } from "../../core/reasons";
import { fixedRuling } from "../../core/rulings";
import { named, text, word, type Text } from "../../core/text";

export const TEMP_HP = "tempHp";
export const HIGHER_COUNTS = fixedRuling("higherTempHp");

export const isLiving = (being: Being): boolean => !["object", "undead", "dead"].some((what) => being.is(what));

/** Gives each living target temporary HP, in place of any that it has fewer of. */
export const tempHp = defineCommand({
  fields: { amount: diceFormula(), tags: tagList() },
  ask: ["amount"],
  targeted: true,
  resolve(resolver, { amount: formula, tags }) {
    const { total: amount, dice } = rollAmount(resolver, formula, "amount");
    const label = word(TEMP_HP);
    const targets = resolver.targets.length ? resolver.targets : [resolver.who];
    const lifeless = (being: Being): Text => text("wards.lifeless", { who: named(being.id) });
    if (!targets.some(isLiving)) throw new Refusal(lifeless(targets[0] ?? resolver.who));
    const rows = targets.map((target) => {
      const { id: to } = target;
      const barred = isLiving(target)
        ? exemptionOf(target, tags, "help")
        : remark(lifeless(target), { origin: "book", owner: to });
      return rowFor(to, {
        dice,
        figures: [figure(TEMP_HP, sum([reason(label, amount, "table")]), { label, lead: true })],
        remarks: [barred ?? remark(text("wards.higher"), resolver.world.from(HIGHER_COUNTS))],
        changes: barred ? [] : [{ kind: "counter", to, counter: TEMP_HP, by: amount, tops: true, label }],
      });
    });
    return { title: label, rows, result: { amount } };
  },
});

export function cushion(draft: Draft, being: Being, amount: number): number {
  if (!isLiving(being)) return amount;
  const { id } = being;
  const spent = draft.count(id, TEMP_HP, -amount);
  draft.steps.push(reason(word(TEMP_HP), spent, "book"));
  draft.report.remarks.push(reason(word(TEMP_HP), spent, { origin: "book", owner: id }));
  return amount + spent;
}
