import type { DamageType } from "../values/damage-types";
import type { Fields } from "../values/fields";
import type { Action } from "../values/panel";
import type { Provenance, Reason } from "../values/reasons";
import type { Ruling } from "../values/rulings";
import type { Text } from "../values/text";
import type { Item } from "./item";
import type { PreparedCreature } from "./prepared-creature";
import type { RuleKindSpec } from "./traits/kinds";
import type { Initiative } from "./turn-order";
import type { World } from "./world";

export interface PoolSpec {
  /** The maximum, where none is typed. */
  max(creature: PreparedCreature): Reason[];
  min?: number;
  /** The scores that a sheet shows under it. */
  stats?: readonly string[];
}

export interface ItemType {
  fields: Fields;
  /** Its rules touch only the attacks that are made with it. */
  wielded?: boolean;
  /** Its rules are for those whom it is used on, and do nothing for its owner. */
  lends?: boolean;
  /** What its own formulas may read, beside a creature's figures. */
  variables?: string[];
  /** The tab of the actor sheet that lists it, named in `FOURFOLD.tab`. By default, `gear`. */
  tab?: string;
  /** A creature uses one of this type at a time. */
  worn?: boolean;
  /** Its name, price and weight as it is made, for what can be bought and carried. */
  goods?(item: Item, world: World): { name: Text; price?: number; pounds: number };
  /** What a sheet lists it with, in place of the sentences of its rules. */
  summary?(creature: PreparedCreature, item: Item): Text;
  /** What is wrong with its fields taken together. */
  problem?(item: Item, world: World): Text | undefined;
  /** For what is dropped on another item to change it: that item's new fields. It throws a Refusal if it does not fit. */
  craft?(stuff: Item, item: Item, world: World): Record<string, string>;
  actions?(creature: PreparedCreature, item: Item): Action[];
}

/** What a game says once: its scores, its pools and the like. All of its other rules are in its subsystems. */
export interface GameBasics {
  id: string;
  /** The ids of the extras that it always has, and of its own turn order. */
  extras: readonly string[];
  turnOrder: string;
  stats: readonly string[];
  saves: readonly string[];
  /** For a game in which each world lists its own stats. Each of them is a save too, and `stats` is only the default. */
  statsIn?(world: World): string[];
  scores: { min: number; max: number; initial: number };
  modifier(score: number): number;
  pools: Record<string, PoolSpec>;
  /** The id of the pool that damage harms. */
  health: string;
  /** The pool that a type of damage harms, if that is not health. */
  poolFor?(type: DamageType): string | undefined;
  sizes: readonly string[];
  /** In feet, where its Book gives them: a walk in one round, and how far plain sight reaches. */
  speed?: number;
  sight?: { day: number; dim: number };
  damageTypes: readonly DamageType[];
  /** What a vulnerability multiplies damage by. `source` is the slug of the item that gives the vulnerability. */
  vulnerability(world: World, source: string): { factor: number; from: Provenance };
  initiative(world: World): Initiative;
}

/** The data that a subsystem declares. A game or an extra has those of all its subsystems. */
export interface Declarations {
  rulings: Record<string, Ruling>;
  /** Figures typed on the sheet, beside scores and pools. */
  creatureFields: Fields;
  /** Those of them that a character's sheet leaves out. */
  npcFields: readonly string[];
  /** Counters that a scenario may set and that its result reports. A scenario sets `a:b` as `{a: {b}}`. */
  counters: readonly string[];
  itemTypes: Record<string, ItemType>;
  /** Kinds of trait rule that it alone reads. */
  ruleKinds: Record<string, RuleKindSpec>;
  /** Figures that a formula may read, such as `@cl`. */
  variables: Record<string, (creature: PreparedCreature) => number>;
  /** The tags that it works out for a roll by itself, so that nobody is asked to tick them. */
  derivedTags: readonly string[];
}

/** A game or an extra. `defineGame` and `defineExtra` make one. */
export interface Ruleset extends Declarations {
  id: string;
  /** Each layer of the core reads its own hooks from these, through `hookLists`. */
  subsystems: readonly {}[];
}

export interface Game extends GameBasics, Ruleset {}
