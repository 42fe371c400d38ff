import type { Change } from "../changes/change";
import type { AlterationSpec } from "../rolls/alteration";
import type { CommandSpec } from "../rolls/command";
import type { Row } from "../rolls/outcome";
import type { Resolver } from "../rolls/resolver";
import type { Command } from "../values/command";
import type { Json, Text } from "../values/text";
import { hookLists } from "../world/hooks";
import type { PreparedCreature } from "../world/prepared-creature";
import type { Moment } from "../world/turn-order";
import type { World } from "../world/world";
import type { Recovery, Rest, RestSpec } from "./rest-rules";

/** The commands that a subsystem brings, and how it takes part in turns, rests and the end of a fight. */
export interface CommandHooks {
  commands: CommandSpec[];
  /** Adds to another command, as Karma adds a tick to each roll. It gives back any other command unchanged. */
  extendCommand(spec: CommandSpec): CommandSpec;
  /** Commands that change one die of an earlier roll. */
  alterations: AlterationSpec[];
  onTurn(creature: PreparedCreature, moment: Moment): Change[];
  /** For what needs dice, or touches other creatures, as a turn starts or ends. */
  turnRows(resolver: Resolver, moment: Moment): Row[];
  /** The commands to run for a creature once its fight is over. */
  afterCombat(creature: PreparedCreature): Command[];
  /** The game's rests by kind, the shortest first. */
  rests: Record<string, RestSpec>;
  /** Why the creature can take no rest now. */
  barsRest(creature: PreparedCreature): Text | undefined;
  /** What a rest does, worked out from the creature as the rest begins. */
  onRest(creature: PreparedCreature, rest: Rest): Recovery;
  /** What it adds to the result of `inspect`. */
  inspection(creature: PreparedCreature): Record<string, Json>;
}

export const commandHooks = hookLists<CommandHooks>();

export const restsOf = (world: World): Record<string, RestSpec> => commandHooks(world, "rests")[0] ?? {};

/** A command as the game or an extra defines it, before any subsystem extends it. */
export const ownCommand = (world: World, name: string): CommandSpec | undefined =>
  commandHooks(world, "commands")
    .flat()
    .find((spec) => spec.name === name);
