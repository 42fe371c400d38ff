import { COMMAND_FIELDS, type Command } from "./command";
import { BadInput, Refusal } from "./errors";
import { integer, type Fields } from "./fields";
import type { Outcome } from "./outcome";
import { pickFields, readFields } from "./read";
import { attempting, type Resolution } from "./resolve";
import { Resolver } from "./resolver";
import { DiceTray, type Alteration, type Die } from "./rolls/dice";
import { reroll } from "./rolls/reroll";
import { text } from "./text";
import type { World } from "./world";

/** A command that changes one die of an earlier roll. */
export interface AlterationSpec {
  fields: Fields;
  alter(resolver: Resolver, command: Command, die: Die, outcome: Outcome): { face: number; alteration: Alteration };
}

const DIE_FIELD = { die: integer(0) };

export const alterationOf = (world: World, name: string): AlterationSpec | undefined =>
  name === "reroll"
    ? reroll
    : world.rulesets.find(({ alterations = {} }) => Object.hasOwn(alterations, name))?.alterations?.[name];

/**
 * The earlier roll's dice with one of them changed. `world` is as it stands now, since that is what pays, and `fresh`
 * holds the dice rolled for this change.
 */
export function alterDice(world: World, earlier: Outcome, command: Command, fresh: readonly Die[]): Resolution<Die[]> {
  return attempting(() => {
    const spec = alterationOf(world, command.do);
    if (!spec) throw new Refusal(text("refusal.unavailable", { command: command.do }));
    readFields({ ...COMMAND_FIELDS, ...DIE_FIELD, ...spec.fields }, command);
    const { die: index } = pickFields(DIE_FIELD, command);
    const die = earlier.dice[index];
    if (!die) throw new BadInput("die", text("error.most", { found: index, max: earlier.dice.length - 1 }));
    const { face, alteration } = spec.alter(new Resolver(world, command, new DiceTray(fresh)), command, die, earlier);
    return earlier.dice.with(index, { ...die, face, alterations: [...(die.alterations ?? []), alteration] });
  });
}
