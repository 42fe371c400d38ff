import type { PreparedCreature } from "../../core/world/prepared-creature";
import type { Change } from "../../core/changes/change";
import { choice, initially, integer, type Field, type Fields, type Values } from "../../core/values/fields";
import { reason, type Reason } from "../../core/values/reasons";
import type { Resolver } from "../../core/rolls/resolver";
import { text, word, type Text } from "../../core/values/text";
import { spendReaction } from "../../core/commands/reaction";
import { RULINGS } from "./rulings";

export const POINT_POOLS = ["sp", "mp"] as const;
export const MOST_SPENT = 100;

export const SPEND_FIELDS = { spend: initially(0, integer(0, MOST_SPENT)), pool: initially("sp", choice(POINT_POOLS)) };
export type Spending = Values<typeof SPEND_FIELDS>;

/** A slider from the least that may be spent to all the points left. */
export const sliderOf = (least: number, left: number): Field<number> => ({
  ...initially(least, integer(least, Math.max(least, Math.min(left, MOST_SPENT)))),
  slider: true,
});

export const offeredSpend = (who: PreparedCreature): Fields => ({
  spend: sliderOf(0, Math.max(...POINT_POOLS.map((pool) => who.pool(pool).value))),
});

export const spentLabel = ({ spend, pool }: Spending): Text => text("affinity.spent", { spend, pool: word(pool) });

export const spendingBonus = ({ world }: PreparedCreature, spending: Spending): Reason =>
  reason(spentLabel(spending), spending.spend * world.ruling(RULINGS.pointWorth), world.from(RULINGS.pointWorth));

/** The costs of spending points, and of using the reaction if `reaction` is set. */
export function pay(resolver: Resolver, { spend, pool }: Spending, reaction: boolean = false): Change[] {
  if (reaction && !spend) resolver.refuse(text("affinity.freeReaction"));
  return [...resolver.spendPool(resolver.who, pool, spend), ...(reaction ? spendReaction(resolver) : [])];
}
