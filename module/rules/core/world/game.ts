import type { PreparedCreature } from "./prepared-creature";
import type { Damage } from "../changes/change";
import type { DamageType } from "../values/damage-types";
import type { Fields } from "../values/fields";
import type { Builder } from "../sheets/builder";
import type { RestSpec } from "../commands/rest-rules";
import type { Item } from "./item";
import type { Action } from "../rolls/panel";
import type { Provenance, Reason, Sum } from "../values/reasons";
import type { Resolver } from "../rolls/resolver";
import type { BonusKind } from "../values/bonus-kinds";
import type { RollOptions } from "../rolls/modifiers";
import type { Ruleset } from "../ruleset";
import type { Text } from "../values/text";
import type { ActiveRule, Situation } from "./traits/active-rule";
import type { Initiative } from "../commands/initiative";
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

/** The item that a line such as "Bite, 3 dice" describes. */
export interface TypedAttack {
  name: string;
  type: string;
  fields: Record<string, unknown>;
}

export interface Game extends Ruleset {
  /** The extras that it always has. */
  extras: readonly string[];
  stats: readonly string[];
  saves: readonly string[];
  /** Where a world lists its own. Each is a save too, and `stats` is only the usual list. */
  statsIn?(world: World): string[];
  scores: { min: number; max: number; initial: number };
  pools: Record<string, PoolSpec>;
  health: string;
  sizes: readonly string[];
  /** In feet, where its Book gives them: a walk in one round, and how far plain sight reaches. */
  speed?: number;
  sight?: { day: number; dim: number };
  /** In feet, where its Book limits a flyer: what it must cover in a turn, and the most that it can rise or sink. */
  flight?(creature: PreparedCreature): { least: number; climb: number } | undefined;
  damageTypes: readonly DamageType[];
  /** The tags that it works out for a roll by itself, so that nobody is asked to tick them. */
  derivedTags: readonly string[];
  itemTypes: Record<string, ItemType>;
  /** Figures of its own that a formula may read, such as `@cl`. */
  variables?: Record<string, (creature: PreparedCreature) => number>;
  builder?: Builder;
  /** What stands for the levels gained, in a game that has none. */
  levelsGained?(creature: PreparedCreature): Reason;
  /** By kind, the shortest first. */
  rests?: Record<string, RestSpec>;
  /** What the GM does for the whole party, from the party view. Those ticked become each command's `to`. */
  partyActions?: Action[];
  /** `source` is the slug of the item that makes a creature vulnerable. */
  vulnerability(world: World, source: string): { factor: number; from: Provenance };
  /** The id of its own turn order, and how it rolls for a place in any. */
  turnOrder?: string;
  initiative?(world: World): Initiative;
  modifier(score: number): number;
  /** What it adds to the maximum of a pool, whether that is typed or follows a formula. */
  maxChanges?(creature: PreparedCreature, pool: string): Reason[];
  /** The pool that a type of damage harms, if that is not health. */
  poolFor?(type: DamageType): string | undefined;
  /** The conditions that follow from the pools and counters, such as `dying` and `dead`. */
  vitals(creature: PreparedCreature): string[];
  /** Defense before trait rules. */
  defense(creature: PreparedCreature, situation: Situation): Reason[];
  /** Why a kind of bonus does not count against this attack. Penalties always count. */
  deniesBonus?(creature: PreparedCreature, situation: Situation, kind: BonusKind): Reason | undefined;
  /** What it adds to a save, where that is not a score's modifier. */
  saveBonus?(creature: PreparedCreature, save: string): number;
  /** The number that a save against a trait's power must meet, where the game adds to it. */
  powerTarget?(source: ActiveRule<"power">): Sum;
  /** What a power deals or heals, where the game adds to the `rolled` amount or limits it. */
  powerAmount?(source: ActiveRule<"power">, kind: "damage" | "healing", rolled: Reason[], dice: number): Reason[];
  /** Refuses a power whose target it cannot reach. */
  checkTarget?(resolver: Resolver, target: PreparedCreature, options: Pick<RollOptions, "places" | "tags">): void;
  /** The points that a ward with these tags loses for each point of this damage that it stops. At 0 it stops none. */
  wardCost?(tags: readonly string[], damage: Damage): number;
  /** Reads an attack typed on an NPC's sheet. Its example is `<game>.typed.example`. */
  readAttack?(line: string, say: (words: Text) => string): TypedAttack;
  statActions(creature: PreparedCreature, stat: string): Action[];
}
