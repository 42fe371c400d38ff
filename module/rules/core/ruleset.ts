import type { PreparedCreature } from "./world/prepared-creature";
import type { Change, ConditionChange, Damage, DamageTaken } from "./changes/change";
import type { Draft } from "./changes/draft";
import type { Command, CommandSpec } from "./rolls/command";
import type { CreatureSource } from "./world/creature-source";
import type { Fields } from "./values/fields";
import type { Recovery, Rest } from "./commands/rest-rules";
import type { Item } from "./world/item";
import type { Row } from "./rolls/outcome";
import type { Panel } from "./rolls/panel";
import type { Reason } from "./values/reasons";
import type { Resolver } from "./rolls/resolver";
import type { AlterationSpec } from "./commands/alter";
import type { Ruling } from "./values/rulings";
import type { Json, Text } from "./values/text";
import type { Situation } from "./world/traits/active-rule";
import type { World } from "./world/world";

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
  innateItems?(source: CreatureSource, world: World): Item[];
  panels?(creature: PreparedCreature): Panel[];
  /** Why harm or help with these tags does nothing to the target. */
  exempt?(target: PreparedCreature, tags: ReadonlySet<string>, effect: "harm" | "help"): Reason | undefined;
  /** Why two versions of one effect, with these tags, cancel each other on the target. */
  cancels?(target: PreparedCreature, one: readonly string[], other: readonly string[]): Reason | undefined;
  /** Why a condition comes too late to take hold, as when the spell that sustains it has ended. */
  lapsed?(world: World, change: ConditionChange): Reason | undefined;
  /** What it adds to any roll. */
  bonus?(roller: PreparedCreature, situation: Situation): Reason[];
  /** The tags that it answers to, for a dialog to offer. */
  ticks?(situation: Situation): string[];
  /** Each takes damage before the pool does, and gives what is left. What a cushion takes still hurts. */
  blockDamage?(draft: Draft, target: PreparedCreature, amount: number, damage: Damage): number;
  absorbDamage?(draft: Draft, target: PreparedCreature, amount: number): number;
  afterDamage?(draft: Draft, before: PreparedCreature, harm: DamageTaken): void;
  afterHealing?(draft: Draft, target: PreparedCreature, healed: number): void;
  /** After a condition is ended on purpose, so that a game can lift what it follows from. */
  afterCure?(draft: Draft, target: PreparedCreature, condition: string): void;
  onTurn?(creature: PreparedCreature, moment: "start" | "end"): Change[];
  /** For what needs dice, or touches others, as a turn starts or ends. */
  turnRows?(resolver: Resolver, moment: "start" | "end"): Row[];
  /** What happens to it once a fight is over. */
  afterCombat?(creature: PreparedCreature): Command[];
  /** What it adds to the result of `inspect`. */
  inspection?(creature: PreparedCreature): Record<string, Json>;
  /** What a rest does, worked out from the creature as the rest begins. */
  onRest?(creature: PreparedCreature, rest: Rest): Recovery;
  /** Why a card must not be applied or undone, where that would take the creature from `before` to `after`. */
  forbidsChange?(before: PreparedCreature, after: PreparedCreature): Text | undefined;
  /** What it adds to a scenario's result, beside the steps and the creatures. */
  summary?(world: World): Record<string, Json>;
}

export interface Extra extends Ruleset {
  /** At zero health: the conditions that replace the game's own, and how far the pool may fall. */
  vitals?(creature: PreparedCreature): string[] | undefined;
  floor?(creature: PreparedCreature, pool: string): number | undefined;
  /** Why it can take no rest now. */
  barsRest?(creature: PreparedCreature): Text | undefined;
}
