import type { Draft } from "../../core/changes/draft";
import { exemptionOf } from "../../core/changes/exemption";
import { rollAmount } from "../../core/commands/amounts";
import { defineCommand } from "../../core/rolls/command";
import { rowFor } from "../../core/rolls/outcome";
import { Refusal } from "../../core/values/errors";
import { diceFormula, tagList } from "../../core/values/fields";
import { figure, reason, remark, sum } from "../../core/values/reasons";
import { fixedRuling } from "../../core/values/rulings";
import { named, text, word, type Text } from "../../core/values/text";
import type { PreparedCreature } from "../../core/world/prepared-creature";

export const TEMP_HP = "tempHp";
export const HIGHER_COUNTS = fixedRuling("higherTempHp");

export const isLiving = (creature: PreparedCreature): boolean =>
  !["object", "undead", "dead"].some((what) => creature.is(what));

/** Gives each living target temporary HP. It does not stack: the higher amount counts. */
export const tempHp = defineCommand({
  name: "tempHp",
  kind: "health",
  fields: { amount: diceFormula(), tags: tagList() },
  ask: ["amount"],
  targeted: true,
  resolve(resolver, { amount: formula, tags }) {
    const { total: amount, dice } = rollAmount(resolver, formula, "amount");
    const label = word(TEMP_HP);
    const targets = resolver.targets.length ? resolver.targets : [resolver.who];
    const lifeless = (creature: PreparedCreature): Text => text("wards.lifeless", { who: named(creature.id) });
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

export function absorbDamage(draft: Draft, creature: PreparedCreature, amount: number): number {
  if (!isLiving(creature)) return amount;
  const { id } = creature;
  const spent = draft.count(id, TEMP_HP, -amount);
  draft.steps.push(reason(word(TEMP_HP), spent, "book"));
  draft.report.remarks.push(reason(word(TEMP_HP), spent, { origin: "book", owner: id }));
  return amount + spent;
}
