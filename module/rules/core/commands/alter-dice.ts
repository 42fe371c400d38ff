import type { AlterationSpec, Replay, Suggestions } from "../rolls/alteration";
import { COMMAND_FIELDS } from "../rolls/command";
import { DiceTray, withAlteration, type Die } from "../rolls/dice";
import type { Outcome } from "../rolls/outcome";
import { reroll } from "../rolls/reroll";
import { Resolver } from "../rolls/resolver";
import type { Command } from "../values/command";
import { BadInput, Refusal } from "../values/errors";
import { integer } from "../values/fields";
import { pickFields, readFields } from "../values/read";
import { text } from "../values/text";
import type { PreparedCreature } from "../world/prepared-creature";
import type { World } from "../world/world";
import { commandHooks } from "./hooks";
import { attempting, previewOf, type Resolution } from "./resolve";

const DIE_FIELD = { die: integer(0) };

const alterationsOf = (world: World): AlterationSpec[] => [reroll, ...commandHooks(world, "alterations").flat()];

/** The die-changing command of this name, such as `reroll`. */
export const alterationOf = (world: World, name: string): AlterationSpec | undefined =>
  alterationsOf(world).find((spec) => spec.name === name);

/**
 * Returns an earlier roll's dice with one of them changed. `world` is the current world, which pays the cost. `fresh`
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
    const change = spec.alter(new Resolver(world, command, new DiceTray(fresh)), command, die, earlier);
    return earlier.dice.with(index, withAlteration(die, change));
  });
}

/**
 * The die changes to suggest on a card. `roller` is the creature now, and `inputs` is the world at the time of the
 * roll. Call this only to draw the card, because it replays the roll many times.
 */
export function suggestionsFor(
  roller: PreparedCreature,
  inputs: World,
  command: Command,
  outcome: Outcome,
): Suggestions[] {
  const replay: Replay = (dice) => previewOf(inputs, command, dice);
  return alterationsOf(roller.world).flatMap((spec) => spec.suggest?.(roller, outcome, replay) ?? []);
}
