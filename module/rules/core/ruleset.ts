import type { Being } from "./being";
import type { Change, ConditionChange, Damage, Harm } from "./changes/change";
import type { Draft } from "./changes/draft";
import type { Command, CommandSpec } from "./command";
import type { Creature } from "./creature";
import type { Fields } from "./fields";
import type { Recovery, Rest } from "./health/rests";
import type { Item } from "./item";
import type { Row } from "./outcome";
import type { Panel } from "./panel";
import type { Reason } from "./reasons";
import type { Resolver } from "./resolver";
import type { AlterationSpec } from "./rolls/alter";
import type { Ruling } from "./rulings";
import type { Json, Text } from "./text";
import type { Situation } from "./traits/active-rule";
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
  /** Why two versions of one effect, with these tags, cancel each other on the target. */
  cancels?(target: Being, one: readonly string[], other: readonly string[]): Reason | undefined;
  /** Why a condition comes too late to take hold, as when the spell that sustains it has ended. */
  lapsed?(world: World, change: ConditionChange): Reason | undefined;
  /** What it adds to any roll. */
  bonus?(roller: Being, situation: Situation): Reason[];
  /** The tags that it answers to, for a dialog to offer. */
  ticks?(situation: Situation): string[];
  /** Each takes damage before the pool does, and gives what is left. What a cushion takes still hurts. */
  shield?(draft: Draft, target: Being, amount: number, damage: Damage): number;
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
