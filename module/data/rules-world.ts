import bundled from "virtual:entries";
import {
  entriesOf,
  configureRules,
  World,
  type Choices,
  type CreatureSource,
  type Game,
  type Item,
  type RulesConfig,
} from "@fourfold/rules";
import { choicesFor } from "./settings";

const configs = new Map<string, RulesConfig>();
let homebrew: Item[] = [];

/**
 * Sets the world's own conditions, skills and materials. One with the slug of a shipped entry replaces that entry.
 * Returns false if there were none before and are none now.
 */
export function setHomebrewEntries(items: Item[]): boolean {
  if (!items.length && !homebrew.length) return false;
  homebrew = items;
  configs.clear();
  return true;
}

/** The shipped condition or skill that a world's item of this slug replaces. */
export const shippedEntry = ({ type, slug }: Item, gameRules: Game): Item | undefined =>
  entriesOf(bundled, gameRules.id).find((entry) => entry.type === type && entry.slug === slug);

function configFor(choices: Choices): RulesConfig {
  const key = JSON.stringify(choices);
  const own = homebrew.map((item) => ({ ...item, game: choices.game, uuid: "" }));
  const config = configs.get(key) ?? configureRules(choices, entriesOf([...bundled, ...own], choices.game));
  configs.set(key, config);
  return config;
}

export const worldAt = (choices: Choices, creatures: CreatureSource[], now: number): World =>
  new World(configFor(choices), new Map(creatures.map((source) => [source.id, source])), now);

/** `game.time` may be missing when actors are first prepared. They are prepared again once the world is ready. */
export const worldOf = (gameRules: Game, creatures: CreatureSource[] = []): World =>
  worldAt(choicesFor(gameRules), creatures, game.time?.worldTime ?? 0);
