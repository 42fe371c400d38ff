import type { Item } from "./item";

export const USUAL_SIZES = ["tiny", "small", "medium", "large", "huge", "giant", "colossal"];

/** The start or the end of a creature's next turn. */
export interface TurnLimit {
  of: string;
  moment: "start" | "end";
  /** The game time of the roll that set the limit. A turn at any later time is the next turn. */
  from?: number;
}

export interface ConditionEntry {
  /** Tells apart two causes of one condition, so that undoing one leaves the other. */
  key: string;
  id: string;
  /** The creature that caused it. */
  cause?: string;
  /** The bearer's item that it puts out of use. */
  item?: string;
  /** The tags of the effect that brought it. */
  tags?: string[];
  /** Game time, in seconds, at which it ends. */
  expires?: number;
  /** It ends then, if that comes sooner. */
  until?: TurnLimit;
  /** A homebrew condition travels with its bearer, so that it outlives the item that defined it. */
  definition?: Item;
}

/** A fact that a game or an extra keeps about a creature, such as a ward that it has cast. See `State`. */
export interface StateRecord {
  key: string;
  /** Other creatures whose rolls and damage must see this one. */
  covers?: string[];
  data: Record<string, unknown>;
}

/** What play changes, and undo restores. */
export interface CreatureState {
  /** A null `value` is full, and a null `max` follows the game's formula. */
  pools: Record<string, { value: number | null; max: number | null }>;
  /** Counts that never go below 0, such as Pain or the uses spent. */
  counters: Record<string, number>;
  conditions: ConditionEntry[];
  marks: StateRecord[];
}

export interface CreatureSource extends CreatureState {
  id: string;
  name: string;
  npc: boolean;
  level: number;
  size: string;
  tags: string[];
  speeds: Record<string, number>;
  /** Scores before any trait or effect. */
  stats: Record<string, number>;
  items: Item[];
  /** The values of the game's and the extras' own `creatureFields`. */
  fields: Record<string, unknown>;
}
