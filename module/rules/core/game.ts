import type { AlterationSpec } from "./rolls/alter";
import type { Being } from "./being";
import type { BonusKind } from "./rolls/bonuses";
import type { Builder } from "./growth/builder";
import type { Draft } from "./changes/draft";
import type { Change, ConditionChange, Harm } from "./changes/change";
import type { Command, CommandSpec } from "./command";
import type { Creature } from "./creature";
import type { DamageType } from "./damage/types";
import type { Fields } from "./fields";
import type { Item } from "./item";
import type { Row } from "./outcome";
import type { Action, Panel } from "./profile";
import type { Provenance, Reason } from "./reasons";
import type { Resolver } from "./resolver";
import type { Recovery, Rest, RestSpec } from "./health/rests";
import type { Ruling } from "./rulings";
import type { Json, Text } from "./text";
import type { Situation } from "./traits/active-rule";
import type { Initiative } from "./turns/initiative";
import type { World } from "./world";

/** What a game and an extra both bring, and the points where both attach. */
export interface Ruleset {
  id: string;
  commands: Record<string, CommandSpec>;
  alterations?: Record<string, AlterationSpec>;
  rulings?: Record<string, Ruling>;
  /** Figures typed on the sheet, beside scores and pools. */
  creatureFields?: Fields;
  /** Those of them that a character's sheet leaves out. */
  npcFields?: readonly string[];
  /** Counters that a scenario may set and that its result reports. A scenario sets `a:b` as `{a: {b}}`. */
  counters?: readonly string[];
  /** Turns a creature's typed figures into trait rules. */
  innateItems?(creature: Creature, world: World): Item[];
  panels?(being: Being): Panel[];
  /** Why harm or help with these tags does nothing to the target. */
  exempt?(target: Being, tags: ReadonlySet<string>, effect: "harm" | "help"): Reason | undefined;
  /** Ends what a new condition cancels out with, and says why the new one does not take hold either. */
  negates?(draft: Draft, change: ConditionChange): Reason | undefined;
  /** What it adds to any roll. */
  bonus?(roller: Being, situation: Situation): Reason[];
  /** The tags that it answers to, for a dialog to offer. */
  ticks?(situation: Situation): string[];
  /** Each takes damage before the pool does, and gives what is left. What a cushion takes still hurts. */
  shield?(draft: Draft, target: Being, amount: number): number;
  cushion?(draft: Draft, target: Being, amount: number): number;
  afterDamage?(draft: Draft, before: Being, harm: Harm): void;
  afterHealing?(draft: Draft, target: Being, healed: number): void;
  /** After a condition is ended on purpose, so that a game can lift what it follows from. */
  afterCure?(draft: Draft, target: Being, condition: string): void;
  onTurn?(being: Being, moment: "start" | "end"): Change[];
  /** For what needs dice, or touches others, as a turn starts or ends. */
  turnRows?(resolver: Resolver, moment: "start" | "end"): Row[];
  /** What happens to it once a fight is over. */
  afterCombat?(being: Being): Command[];
  /** What it adds to the result of `inspect`. */
  inspection?(being: Being): Record<string, Json>;
  /** What a rest does, worked out from the creature as the rest begins. */
  onRest?(being: Being, rest: Rest): Recovery;
  /** Why a card must not be applied or undone, where that would take the creature from `before` to `after`. */
  objection?(before: Being, after: Being): Text | undefined;
  /** What it adds to a scenario's result, beside the steps and the creatures. */
  summary?(world: World): Record<string, Json>;
}

export interface Extra extends Ruleset {
  /** At zero health: the conditions that replace the game's own, and how far the pool may fall. */
  vitals?(being: Being): string[] | undefined;
  floor?(being: Being, pool: string): number | undefined;
  /** Why it can take no rest now. */
  barsRest?(being: Being): Text | undefined;
}

export interface PoolSpec {
  /** The maximum, where none is typed. */
  max(being: Being): Reason[];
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
  summary?(being: Being, item: Item): Text;
  /** What is wrong with its fields taken together. */
  problem?(item: Item, world: World): Text | undefined;
  /** For what is dropped on another item to change it: that item's new fields. It throws a Refusal if it does not fit. */
  craft?(stuff: Item, item: Item, world: World): Record<string, string>;
  actions?(being: Being, item: Item): Action[];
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
  damageTypes: readonly DamageType[];
  /** The tags that it works out for a roll by itself, so that nobody is asked to tick them. */
  derivedTags: readonly string[];
  itemTypes: Record<string, ItemType>;
  /** Figures of its own that a formula may read, such as `@cl`. */
  variables?: Record<string, (being: Being) => number>;
  builder?: Builder;
  /** What stands for the levels gained, in a game that has none. */
  levelsGained?(being: Being): Reason;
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
  /** The pool that a type of damage harms, if that is not health. */
  poolFor?(type: DamageType): string | undefined;
  /** The conditions that follow from the pools and counters, such as `dying` and `dead`. */
  vitals(being: Being): string[];
  /** Defense before trait rules. */
  defense(being: Being, situation: Situation): Reason[];
  /** Why a kind of bonus does not count against this attack. Penalties always count. */
  deniesBonus?(being: Being, situation: Situation, kind: BonusKind): Reason | undefined;
  /** What it adds to a save, where that is not a score's modifier. */
  saveBonus?(being: Being, save: string): number;
  /** Reads an attack typed on an NPC's sheet. Its example is `<game>.typed.example`. */
  readAttack?(line: string, say: (words: Text) => string): TypedAttack;
  statActions(being: Being, stat: string): Action[];
}
