import { applyChanges } from "../../../core/changes/apply";
import type { Change } from "../../../core/changes/change";
import { defineCommand, type Resolved } from "../../../core/rolls/command";
import { rowFor, type Row } from "../../../core/rolls/outcome";
import type { Resolver } from "../../../core/rolls/resolver";
import { BadInput, Refusal } from "../../../core/values/errors";
import { choice, initially, integer, optional, plainText } from "../../../core/values/fields";
import { figure, reason, sum, type Reason } from "../../../core/values/reasons";
import { named, text, word, type Text } from "../../../core/values/text";
import type { PreparedCreature } from "../../../core/world/prepared-creature";
import { STATS } from "../scores";
import { BOUGHT, forbidsChange, KARMA, karmaLeft, nameOf, purchasesOf, raiseId, type Bought } from "./account";
import { nextRaise } from "./prices";
import { hasSkill, SKILL_FIELDS, unmetPrerequisite } from "./skills";

/**
 * Returns the Karma to pay. If the GM lets a buyer who cannot afford the price go ahead, that is all the Karma left.
 */
export function pay(resolver: Resolver, price: number): number {
  const left = Math.max(0, karmaLeft(resolver.who));
  if (left < price)
    resolver.refuse(text("refusal.cost", { who: named(resolver.who.id), pool: word(KARMA), cost: price, left }));
  return Math.min(left, price);
}

const karmaRow = ({ id }: PreparedCreature, label: string, reasons: Reason[], change: Change): Row =>
  rowFor(id, {
    figures: [figure(KARMA, sum(reasons), { label: text(`karma.${label}`), lead: true, owner: id })],
    changes: [change],
  });

function buy(resolver: Resolver, title: Text, price: Reason, id: string, what: Bought): Resolved {
  const { who } = resolver;
  resolver.act(who);
  const paid = pay(resolver, price.value ?? 0);
  const forgiven = reason(text("karma.forgiven"), paid - (price.value ?? 0), "gm");
  const change = BOUGHT.set(who, { ...what, paid }, { id });
  return { title, rows: [karmaRow(who, "spent", [price, forgiven], change)], result: { paid } };
}

export const award = defineCommand({
  name: "award",
  kind: "advancement",
  fields: { amount: initially(100, integer(-100_000, 100_000)), why: optional(plainText()) },
  ask: ["amount", "why"],
  immediate: true,
  gmOnly: true,
  resolve({ targets }, { amount, why }) {
    if (!targets.length) throw new Refusal(text("karma.nobody"));
    const rows = targets.map((one) => {
      const short = -amount - Math.max(0, karmaLeft(one));
      if (short > 0) throw new Refusal(text("karma.overdrawn", { who: named(one.id), short }));
      const change: Change = { kind: "counter", to: one.id, counter: KARMA, by: amount, label: word(KARMA) };
      return karmaRow(one, "earned", [reason(why || word(KARMA), amount, "gm")], change);
    });
    return { title: why ? text("karma.awardedFor", { why }) : word("award"), rows };
  },
});

export const raise = defineCommand({
  name: "raise",
  kind: "advancement",
  fields: { stat: choice(STATS) },
  immediate: true,
  resolve(resolver, { stat }) {
    const { who } = resolver;
    const next = nextRaise(who, stat);
    if (!next) throw new Refusal(text("karma.highest", { stat: word(stat) }));
    const step = purchasesOf(who.source).filter((one) => "stat" in one && one.stat === stat).length + 1;
    const purchase = { stat, step, to: next.to };
    return buy(
      resolver,
      text("karma.raises", { stat: word(stat), to: next.to }),
      next.price,
      raiseId(stat, step),
      purchase,
    );
  },
});

export const learn = defineCommand({
  name: "learn",
  kind: "advancement",
  fields: { skill: plainText() },
  immediate: true,
  resolve(resolver, { skill: slug }) {
    const { who, world } = resolver;
    const skill = world.entry("skill", slug);
    if (!skill) throw new BadInput("skill", text("error.entry", { found: JSON.stringify(slug) }));
    if (hasSkill(who, slug)) throw new Refusal(text("karma.known", { who: named(who.id), skill: skill.name }));
    const unmet = unmetPrerequisite(who, skill);
    if (unmet) resolver.refuse(unmet);
    const price = reason(skill.name, resolver.fieldsOf(skill, SKILL_FIELDS).price, skill.origin);
    const purchase = { skill: slug, waived: unmet !== undefined };
    return buy(resolver, text("karma.learns", { skill: skill.name }), price, slug, purchase);
  },
});

/** Refunds a purchase from the sheet, however long ago its card was posted. */
export const refund = defineCommand({
  name: "refund",
  kind: "advancement",
  fields: { skill: optional(plainText()), stat: optional(choice(STATS)), step: optional(integer(1)) },
  immediate: true,
  resolve(resolver, { skill, stat, step }) {
    const { who, world } = resolver;
    resolver.act(who);
    if (skill === undefined && !stat) throw new BadInput("skill", text("error.missing"));
    const { source } = who;
    const purchase = purchasesOf(source).findLast((one) =>
      "skill" in one ? one.skill === skill : one.stat === stat && one.step === (step ?? one.step),
    );
    if (!purchase) throw new Refusal(text("karma.notBought", { who: named(who.id) }));
    const { id, paid } = purchase;
    const removal = BOUGHT.clear(who, { id });
    const why = forbidsChange(who, applyChanges(world, [removal], "").creature(who.id));
    if (why) throw new Refusal(why);
    const what = nameOf(purchase, world);
    return {
      title: text("karma.refunds", { what }),
      rows: [karmaRow(who, "returned", [reason(what, paid, "table")], removal)],
    };
  },
});
