import { USUAL_SIZES } from "../../core/creature";
import { attempt, Complaint } from "../../core/errors";
import { integer, optional } from "../../core/fields";
import { HUNDREDTHS, PURSE, rounded } from "../../core/gear/purse";
import type { Builder, Shop } from "../../core/growth/builder";
import { isSpecies, speciesFields } from "../../core/growth/species";
import type { Item } from "../../core/item";
import { numberRuling } from "../../core/rulings";
import { text } from "../../core/text";
import { purchasesOf } from "./karma/account";
import { hasSkill, termsOf, unmetNeed } from "./karma/skills";

export const BUILDER_RULINGS = {
  culturalPoints: numberRuling("culturalPoints", 1000, 0, 100_000),
  startingPurse: numberRuling("startingPurse", 400, 0, 1_000_000),
};

export const SPECIES_FIELDS = { ...speciesFields(USUAL_SIZES), culturalPoints: optional(integer(0, 100_000)) };

const skills: Shop = {
  allowance({ creature, world }) {
    const own = creature.items.find(isSpecies)?.fields.culturalPoints;
    return typeof own === "number" ? own : world.ruling(BUILDER_RULINGS.culturalPoints);
  },
  priceOf: (_being, item) => (item.type === "skill" ? termsOf(item)?.price : undefined),
  bars: (being, skill) =>
    hasSkill(being, skill.slug) ? text("builder.known", { skill: skill.name }) : unmetNeed(being, skill),
};

/** Arrows are sold by the score, as their entry holds them. */
const bundleOf = ({ fields }: Item): number => Number(fields.quantity) || 1;

const gear: Shop = {
  allowance: ({ world }) => world.ruling(BUILDER_RULINGS.startingPurse),
  priceOf({ world }, item) {
    const goods = attempt(() => world.game.itemTypes[item.type]?.goods?.(item, world));
    return goods instanceof Complaint || goods?.price === undefined ? undefined : rounded(goods.price * bundleOf(item));
  },
  pack({ creature, world }, item, quantity) {
    const taken =
      world.game.itemTypes[item.type]?.worn &&
      creature.items.some(({ type, equipped }) => equipped && type === item.type);
    return {
      ...item,
      equipped: item.equipped && !taken,
      fields: { ...item.fields, quantity: quantity * bundleOf(item) },
    };
  },
  change: (left) => ({ [PURSE]: Math.round(left * HUNDREDTHS) }),
};

export const builder: Builder = {
  pointBuy: () => ({ start: 8, points: 7, most: 4 }),
  // A raise is priced by the score that it started from, and the builder changes that score.
  bars: ({ creature }) =>
    purchasesOf(creature).some((one) => "stat" in one) ? text("karma.beforeBuilder") : undefined,
  shops: { skills, gear },
};
