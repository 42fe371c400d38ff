import type { Extra, Game } from "./core/game";
import type { Item } from "./core/item";
import { notOneOf } from "./core/read";
import type { Table } from "./core/world";
import { wards } from "./extras/wards";
import { defined } from "./games/defined";
import { realms } from "./games/realms";
import { vorrengarde } from "./games/vorrengarde";

export const DEFAULT_GAME: Game = realms;
export const GAMES: readonly Game[] = [realms, defined, vorrengarde];
export const EXTRAS: readonly Extra[] = [wards];

function find<T extends { id: string }>(list: readonly T[], id: string, path: string): T {
  const found = list.find((one) => one.id === id);
  if (!found)
    throw notOneOf(
      path,
      id,
      list.map((one) => one.id),
    );
  return found;
}

export const gameOf = (id: string): Game => find(GAMES, id, "game");

/** A world's choices, as they are stored. */
export interface Choices {
  game: string;
  /** Switched on beside the game's own. */
  extras: string[];
  rulings: Record<string, unknown>;
}

export function setTable({ game: id, extras, rulings }: Choices, entries: readonly Item[]): Table {
  const game = gameOf(id);
  const on = [...game.extras, ...extras.map((extra, index) => find(EXTRAS, extra, `extras.${index}`).id)];
  return { game, extras: EXTRAS.filter((extra) => on.includes(extra.id)), rulings, entries };
}
