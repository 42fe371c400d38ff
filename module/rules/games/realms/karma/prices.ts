import type { PreparedCreature } from "../../../core/world/prepared-creature";
import { reason, type Reason } from "../../../core/values/reasons";
import { text, word } from "../../../core/values/text";
import { RULINGS } from "../rulings";
import { KARMA } from "./account";

/** The Karma to raise a score to 2, to 3, and so on. Prices that are not published are Rulings. */
const PRICES = [
  30,
  60,
  90,
  120,
  160,
  200,
  250,
  300,
  350,
  400,
  450,
  500,
  550,
  600,
  675,
  750,
  875,
  RULINGS.priceOf19,
  1200,
  1425,
  1550,
  1700,
  1850,
  RULINGS.priceOf25,
];

/** The score that a raise starts from. It ignores gear, conditions and effects, which are temporary. */
const lastingScore = (creature: PreparedCreature, stat: string): number =>
  creature
    .rules("stat")
    .filter(({ rule, item }) => rule.stat === stat && (item.id === KARMA || /^(trait|species|skill)$/.test(item.type)))
    .reduce((total, one) => total + one.amount(one.rule.value), creature.baseVariables(`stats.${stat}`) ?? 0);

/** The score after the next raise, and its price. Undefined if the score is at its maximum. */
export function nextRaise(creature: PreparedCreature, stat: string): { to: number; price: Reason } | undefined {
  const { world } = creature;
  const to = Math.max(2, lastingScore(creature, stat) + 1);
  const price = PRICES[to - 2];
  const label = text("karma.score", { stat: word(stat), to });
  if (price === undefined) return undefined;
  return {
    to,
    price:
      typeof price === "number" ? reason(label, price, "site") : reason(label, world.ruling(price), world.from(price)),
  };
}
