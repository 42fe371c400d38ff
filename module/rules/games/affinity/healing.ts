import type { Resolved } from "../../core/rolls/command";
import { headingOf, rowFor } from "../../core/rolls/outcome";
import type { Resolver } from "../../core/rolls/resolver";
import { adjust, figure, reason, remark, sum, totalOf, type Reason } from "../../core/values/reasons";
import { tagSet } from "../../core/values/tags";
import { signed, text } from "../../core/values/text";
import type { Item } from "../../core/world/item";
import type { PreparedCreature } from "../../core/world/prepared-creature";
import { diceOf, rankReason, type Power } from "./power";
import { RULINGS } from "./rulings";

const healingBonuses = (healer: PreparedCreature, power: Power): Reason[] => [
  reason(text("field.level"), healer.source.level, { origin: "book", owner: healer.id }),
  rankReason(healer, power),
];

export const healingFormula = (healer: PreparedCreature, power: Power, spend: number): string =>
  diceOf(power, Math.max(1, spend)) + signed(totalOf(healingBonuses(healer, power)));

const limitOn = (healer: PreparedCreature): number =>
  healer.world.ruling(RULINGS.healingLimit) === "healer-hp" ? Math.max(0, healer.health) : Infinity;

/** Caps healing at the healer's own current HP, unless the Ruling lifts that limit. */
export function withinLimit(healer: PreparedCreature, healing: Reason[]): Reason[] {
  const limit = limitOn(healer);
  const from = { ...healer.world.from(RULINGS.healingLimit), owner: healer.id };
  return adjust(healing, (all) => Math.min(all, limit), text("affinity.healerLimit", { limit }), from);
}

/** Heals 1d4 for each MP spent, plus the healer's level and rank. */
export function heal(resolver: Resolver, item: Item, power: Power, spend: number, tags: string[]): Resolved {
  const { who, world, targets } = resolver;
  const situation = { tags: tagSet([...tags, "action", "healing"]), other: targets[0] };
  resolver.consider(who, situation);
  resolver.act(who, situation);
  if (targets.length > 1 && !power.area?.shape) resolver.refuse(text("affinity.healsOne", { item: item.name }));
  const costs = resolver.spendUse(who, item);
  const formula = diceOf(power, Math.max(1, spend));
  const { total, dice } = resolver.rollFormula(formula, who.id, "healing", who.variables);
  const own = { origin: "book", owner: who.id } as const;
  const adds = healingBonuses(who, power);
  const limit = limitOn(who);
  const ruled = { ...world.from(RULINGS.healingLimit), owner: who.id };
  const capped = text("affinity.healerLimit", { limit });
  const healing = sum(withinLimit(who, [reason(formula, total, "book"), ...adds]));
  const amount = healing.total;
  const shown = {
    dice,
    figures: [figure("healing", healing, { owner: who.id, open: true, lead: true })],
    remarks: [
      remark(text("affinity.heals", { dice: healingFormula(who, power, spend) }), own),
      remark(limit < Infinity ? capped : text("affinity.noHealerLimit"), ruled),
    ],
  };
  return {
    ...headingOf(item),
    rows: resolver.targetsOrNone.map((target) =>
      rowFor(target?.id ?? null, { ...shown, changes: target ? [{ kind: "heal", to: target.id, amount, tags }] : [] }),
    ),
    costs,
    result: { amount },
  };
}
