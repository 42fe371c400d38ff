import type { Builder, Shop } from "../../core/builder";
import { integer, optional } from "../../core/fields";
import { numberRuling } from "../../core/rulings";
import { isSpecies, speciesFields } from "../../core/species";
import { hasSkill, termsOf, unmetNeed } from "./karma/skills";
import { text } from "../../core/text";

export const BUILDER_RULINGS = {
  culturalPoints: numberRuling("culturalPoints", 1000, 0, 100_000),
  startingPurse: numberRuling("startingPurse", 400, 0, 1_000_000),
};

export const SIZES = ["tiny", "small", "medium", "large", "huge", "giant", "colossal"];

export const SPECIES_FIELDS = { ...speciesFields(SIZES), culturalPoints: optional(integer(0, 100_000)) };

const skills: Shop = {
  allowance({ creature, world }) {
    const own = creature.items.find(isSpecies)?.fields.culturalPoints;
    return typeof own === "number" ? own : world.ruling(BUILDER_RULINGS.culturalPoints);
  },
  priceOf: (_being, item) => (item.type === "skill" ? termsOf(item)?.price : undefined),
  bars: (being, skill) =>
    hasSkill(being, skill.slug) ? text("builder.known", { skill: skill.name }) : unmetNeed(being, skill),
};

export const builder: Builder = { pointBuy: () => ({ start: 8, points: 7, most: 4 }), shops: { skills } };
