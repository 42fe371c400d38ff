import bundled from "virtual:entries";
import {
  entriesOf,
  setTable,
  World,
  type Choices,
  type Creature,
  type Game,
  type Item,
  type Table,
} from "@fourfold/rules";
import { choicesFor } from "./settings";

const tables = new Map<string, Table>();
let homebrew: Item[] = [];

/** Takes up the world's own conditions, and says if they changed. One with the slug of a shipped condition replaces it. */
export function adoptHomebrew(items: Item[]): boolean {
  if (!items.length && !homebrew.length) return false;
  homebrew = items;
  tables.clear();
  return true;
}

/** The shipped condition or skill that a world's item of this slug replaces. */
export const shippedEntry = ({ type, slug }: Item, played: Game): Item | undefined =>
  entriesOf(bundled, played.id).find((entry) => entry.type === type && entry.slug === slug);

function tableOf(choices: Choices): Table {
  const key = JSON.stringify(choices);
  const own = homebrew.map((item) => ({ ...item, game: choices.game, uuid: "" }));
  const table = tables.get(key) ?? setTable(choices, entriesOf([...bundled, ...own], choices.game));
  tables.set(key, table);
  return table;
}

export const worldAt = (choices: Choices, creatures: Creature[], now: number): World =>
  new World(tableOf(choices), new Map(creatures.map((creature) => [creature.id, creature])), now);

/** No source promises `game.time` while actors are first prepared. They are prepared again when the world is ready. */
export const worldOf = (played: Game, creatures: Creature[] = []): World =>
  worldAt(choicesFor(played), creatures, game.time?.worldTime ?? 0);
