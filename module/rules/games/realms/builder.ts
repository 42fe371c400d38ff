import { HUNDREDTHS, PURSE, rounded } from "../../core/commands/purse";
import type { Builder, Shop } from "../../core/sheets/builder";
import type { Subsystem } from "../../core/subsystems/define-game";
import { attempt, UserError } from "../../core/values/errors";
import { integer, optional } from "../../core/values/fields";
import { numberRuling } from "../../core/values/rulings";
import { text } from "../../core/values/text";
import { USUAL_SIZES } from "../../core/world/creature-source";
import type { Item } from "../../core/world/item";
import { isSpecies, speciesFields } from "../../core/world/species";
import { purchasesOf } from "./karma/account";
import { hasSkill, skillFieldsOf, unmetPrerequisite } from "./karma/skills";

const BUILDER_RULINGS = {
  culturalPoints: numberRuling("culturalPoints", 1000, 0, 100_000),
  startingPurse: numberRuling("startingPurse", 400, 0, 1_000_000),
};

const SPECIES_FIELDS = { ...speciesFields(USUAL_SIZES), culturalPoints: optional(integer(0, 100_000)) };

const skills: Shop = {
  allowance({ source, world }) {
    const own = source.items.find(isSpecies)?.fields.culturalPoints;
    return typeof own === "number" ? own : world.ruling(BUILDER_RULINGS.culturalPoints);
  },
  priceOf: (_creature, item) => (item.type === "skill" ? skillFieldsOf(item)?.price : undefined),
  bars: (creature, skill) =>
    hasSkill(creature, skill.slug) ? text("builder.known", { skill: skill.name }) : unmetPrerequisite(creature, skill),
};

/** How many one purchase gives. Arrows, for example, are sold in the quantity on their compendium entry. */
const bundleOf = ({ fields }: Item): number => Number(fields.quantity) || 1;

const gear: Shop = {
  allowance: ({ world }) => world.ruling(BUILDER_RULINGS.startingPurse),
  priceOf({ world }, item) {
    const goods = attempt(() => world.game.itemTypes[item.type]?.goods?.(item, world));
    return goods instanceof UserError || goods?.price === undefined ? undefined : rounded(goods.price * bundleOf(item));
  },
  pack({ source, world }, item, quantity) {
    const taken =
      world.game.itemTypes[item.type]?.worn &&
      source.items.some(({ type, equipped }) => equipped && type === item.type);
    return {
      ...item,
      equipped: item.equipped && !taken,
      fields: { ...item.fields, quantity: quantity * bundleOf(item) },
    };
  },
  change: (left) => ({ [PURSE]: Math.round(left * HUNDREDTHS) }),
};

const builder: Builder = {
  pointBuy: () => ({ start: 8, points: 7, most: 4 }),
  // Karma raises are priced from the score before them, so the builder must not change scores after one is bought.
  bars: ({ source }) => (purchasesOf(source).some((one) => "stat" in one) ? text("karma.beforeBuilder") : undefined),
  shops: { skills, gear },
};

export const building: Subsystem = {
  rulings: BUILDER_RULINGS,
  itemTypes: { species: { fields: SPECIES_FIELDS } },
  builder,
};
